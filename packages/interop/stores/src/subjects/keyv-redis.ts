import { createKeyv } from "@keyv/redis";
import type { Keyv } from "keyv";
import { finding } from "../../../shared/src/finding.js";
import { clearsAnother, keysOf, mergesSurrogates } from "../keyv-findings.js";
import { onServer, type Subject } from "../subject.js";

const connect = (url: string, namespace: string): Keyv => createKeyv(url, { namespace });

const open = (namespace: string): Keyv => connect(process.env.REDIS_URL as string, namespace);

export const subject: Subject = {
  name: "Keyv 5, Redis",
  from: "@keyv/redis",
  contract: "key-value-store",
  fixture: onServer(process.env.REDIS_URL, connect),
  findings: [
    clearsAnother(open, "a*", "ab", ["KVS-08/clear-with-a-star"]),
    finding(["KVS-08/list-with-a-star"], "The namespace `a*` lists the keys of `ab`.", async () => {
      const stem = crypto.randomUUID();
      await open(`${stem}ab`).set("theirs", 1, 60_000);
      return (await keysOf(open(`${stem}a*`))).length === 1;
    }),
    mergesSurrogates(open),
  ],
};
