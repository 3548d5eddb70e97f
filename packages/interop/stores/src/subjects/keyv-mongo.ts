import KeyvMongo from "@keyv/mongo";
import { Keyv } from "keyv";
import { finding } from "../../../shared/src/finding.js";
import {
  clearsAnother,
  hasAfterExpiry,
  keysOf,
  mergesSurrogates,
  missesInAnOutage,
} from "../keyv-findings.js";
import { onServer, type Subject } from "../subject.js";

const connect = (url: string, namespace: string): Keyv =>
  new Keyv({ store: new KeyvMongo({ url, db: "portproof" }), namespace });

const open = (namespace: string): Keyv => connect(process.env.MONGODB_URL as string, namespace);

export const subject: Subject = {
  name: "Keyv 5, MongoDB",
  from: "@keyv/mongo",
  contract: "key-value-store",
  fixture: {
    ...onServer(process.env.MONGODB_URL, connect),
    timeoutMs: 30_000,
    skip: { "OPS-02/get-while-down": "Whether its driver waits or gives up depends on timing." },
  },
  findings: [
    clearsAnother(open, "a", "ab", [
      "KVS-08/clear-beside-a-longer-name",
      "KVS-08/clear-with-a-star",
    ]),
    finding(
      ["KVS-08/list-with-a-star"],
      "A namespace with `*` lists none of its keys.",
      async () => {
        const keyv = open(`${crypto.randomUUID()}a*`);
        await keyv.set("own", 1, 60_000);
        return (await keysOf(keyv)).length === 0;
      },
    ),
    finding(
      ["KVS-03/repeat-in-a-batch"],
      "Of a key that a batch repeats, any value may win.",
      async () => {
        const keyv = open(crypto.randomUUID());
        for (let round = 0; round < 100; round++) {
          await keyv.setMany(
            [1, 2, 3, 4, 5].map((value) => ({ key: `k${round}`, value, ttl: 60_000 })),
          );
          if ((await keyv.get(`k${round}`)) !== 5) return true;
        }
        return false;
      },
    ),
    hasAfterExpiry(open),
    mergesSurrogates(open),
    missesInAnOutage(
      `${process.env.MONGODB_URL}`,
      (url, name) => connect(`${url.replace(/\/$/, "")}/?serverSelectionTimeoutMS=2000`, name),
      ["OPS-02/get-while-down"],
    ),
  ],
};
