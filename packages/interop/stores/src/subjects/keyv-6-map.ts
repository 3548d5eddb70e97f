import { fromKeyv } from "@portproof/bridges";
import { Keyv } from "keyv-6";
import type { SpaceContext, Subject } from "../subject.js";

const store = new Map();

export const subject: Subject = {
  name: "Keyv 6, one shared Map",
  from: "keyv-6/node_modules/keyv",
  contract: "key-value-store",
  fixture: {
    create({ space, defer }: SpaceContext) {
      defer(() => store.clear());
      return fromKeyv(new Keyv({ store, namespace: space }));
    },
  },
  findings: [],
};
