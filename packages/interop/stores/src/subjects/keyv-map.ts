import { fromKeyv } from "@portproof/bridges";
import { Keyv } from "keyv";
import { finding } from "../../../shared/src/finding.js";
import { clearsAnother, keysOf } from "../keyv-findings.js";
import type { SpaceContext, Subject } from "../subject.js";

const store = new Map();

const open = (namespace: string): Keyv => new Keyv({ store, namespace });

export const subject: Subject = {
  name: "Keyv 5, one shared Map",
  from: "keyv",
  contract: "key-value-store",
  fixture: {
    create({ space, defer }: SpaceContext) {
      defer(() => store.clear());
      return fromKeyv(new Keyv({ store, namespace: space }));
    },
  },
  findings: [
    clearsAnother(
      open,
      "a",
      "other",
      ["beside-a-longer-name", "with-an-underscore", "with-a-star"].map(
        (name) => `KVS-08/clear-${name}`,
      ),
    ),
    finding(
      ["beside-a-longer-name", "with-an-underscore", "with-a-star"]
        .map((name) => `KVS-08/list-${name}`)
        .concat("KVS-06/beside-a-crowd"),
      "A namespace lists the keys of whichever was opened last.",
      async () => {
        const [first, last] = [open("first"), open("last")];
        await first.set("own", 1);
        await last.set("theirs", 1);
        return (await keysOf(first)).join() === "theirs";
      },
    ),
  ],
};
