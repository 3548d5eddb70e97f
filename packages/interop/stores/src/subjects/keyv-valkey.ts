import KeyvValkey from "@keyv/valkey";
import { Keyv } from "keyv";
import { finding } from "../../../shared/src/finding.js";
import { keysOf, mergesSurrogates } from "../keyv-findings.js";
import { onServer, type Subject } from "../subject.js";

const connect = (url: string, namespace: string): Keyv =>
  new Keyv({ store: new KeyvValkey(url), namespace });

const open = (namespace: string): Keyv => connect(process.env.REDIS_URL as string, namespace);

export const subject: Subject = {
  name: "Keyv 5, Valkey",
  from: "@keyv/valkey",
  contract: "key-value-store",
  fixture: onServer(process.env.REDIS_URL, connect),
  findings: [
    finding(
      ["KVS-08/list-with-a-star"],
      "The namespace `a*` lists a key of `ab` that has `a*` in it.",
      async () => {
        const stem = crypto.randomUUID();
        await open(`${stem}ab`).set(`about-${stem}a*`, 1, 60_000);
        return (await keysOf(open(`${stem}a*`))).length === 1;
      },
    ),
    mergesSurrogates(open),
  ],
};
