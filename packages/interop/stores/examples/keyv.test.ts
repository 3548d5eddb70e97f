import { Keyv } from "keyv";
import { describeKeyValueStoreContract } from "portproof";
import { fromKeyv } from "portproof/bridges";

describeKeyValueStoreContract("Keyv", {
  create: ({ space }) => fromKeyv(new Keyv({ store: new Map(), namespace: space })),
});
