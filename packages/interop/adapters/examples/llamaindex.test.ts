import { SimpleVectorStore, TextNode } from "llamaindex";
import { describeVectorStoreContract } from "portproof";
import { fromLlamaIndexVectorStore } from "portproof/bridges";

describeVectorStoreContract("SimpleVectorStore", {
  // The suite brings its own vectors, so the model is never called.
  create: () => fromLlamaIndexVectorStore(new SimpleVectorStore({ embedModel: {} }), { TextNode }),
  knownFailures: {
    "VEC-01/odd-ids": "A node with the id __proto__ is lost.",
    "PRB-01/row-id-lookalikes": "A node with the id __proto__ is lost.",
    "VEC-05": "`in` never matches 0, and no filter matches a node that has no source.",
    "VEC-12": "One zero vector puts the best match last.",
  },
});
