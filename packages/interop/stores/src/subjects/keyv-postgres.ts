import KeyvPostgres from "@keyv/postgres";
import { Keyv } from "keyv";
import { finding } from "../../../shared/src/finding.js";
import { escapesAfter, relayTo } from "../../../shared/src/outage.js";
import {
  clearsAnother,
  hasAfterExpiry,
  mergesSurrogates,
  missesInAnOutage,
} from "../keyv-findings.js";
import { onServer, type Subject } from "../subject.js";

const connect = (url: string, namespace: string): Keyv =>
  new Keyv({ store: new KeyvPostgres({ uri: url, table: "portproof_keyv" }), namespace });

const open = (namespace: string): Keyv => connect(process.env.DATABASE_URL as string, namespace);

export const subject: Subject = {
  name: "Keyv 5, Postgres",
  from: "@keyv/postgres",
  contract: "key-value-store",
  fixture: onServer(process.env.DATABASE_URL, connect),
  findings: [
    finding(
      ["KVS-03/repeat-in-a-batch"],
      "A batch that holds a key twice stores nothing.",
      async () => {
        const keyv = open(crypto.randomUUID());
        await keyv.setMany(["k", "other", "k"].map((key) => ({ key, value: 1 })));
        return (await keyv.get("other")) === undefined;
      },
    ),
    clearsAnother(open, "a_", "ax", ["KVS-08/clear-with-an-underscore"]),
    hasAfterExpiry(open),
    mergesSurrogates(open),
    finding(
      [
        ...["write", "delete-many", "delete", "get-many", "get", "has", "keys"].map(
          (call) => `OPS-02/${call}-while-down`,
        ),
        "OPS-03/idle-connection-cut",
        "OPS-03/server-back",
      ],
      "Its pool has no error listener, so a lost idle connection ends the process.",
      async () => {
        const { url, stop } = await relayTo(process.env.DATABASE_URL as string);
        await connect(url, "idle").get("k");
        return escapesAfter(stop);
      },
    ),
    missesInAnOutage(process.env.DATABASE_URL as string, connect, ["OPS-02/get-reply-lost"]),
  ],
};
