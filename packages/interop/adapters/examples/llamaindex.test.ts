import { type BaseEmbedding, SimpleVectorStore, TextNode } from "llamaindex";
import { describeVectorStoreContract } from "portproof";
import { fromLlamaIndexVectorStore } from "portproof/bridges";

// The suite brings its own vectors, so the model is never called.
const embedModel = {} as BaseEmbedding;

describeVectorStoreContract("SimpleVectorStore", {
  create: () => fromLlamaIndexVectorStore(new SimpleVectorStore({ embedModel }), { TextNode }),
  knownFailures: {
    "VEC-01/odd-ids": "A node with the id __proto__ is lost.",
    "PRB-01/row-id-lookalikes": "A node with the id __proto__ is lost.",
    "VEC-05/no-source": "No filter matches a node that has no source.",
    "VEC-05/close-numbers": "A filter gives the wrong rows.",
    "VEC-05/empty-text": "A filter gives the wrong rows.",
    "VEC-05/generated": "A filter gives the wrong rows.",
    "VEC-05/in": "A filter gives the wrong rows.",
    "VEC-05/missing-key": "A filter gives the wrong rows.",
    "VEC-05/nin": "A filter gives the wrong rows.",
    "VEC-12/zero-vector": "One zero vector puts the best match last.",
    "VEC-12/not-finite": "A vector with NaN is taken.",
    "VEC-12/wrong-width": "A vector of another width is taken.",
  },
});
