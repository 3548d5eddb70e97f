import { Keyv, KeyvRedis } from "keyv-6";
import { mergesSurrogates } from "../keyv-findings.js";
import { onServer, type Subject } from "../subject.js";

const connect = (url: string, namespace: string): Keyv =>
  new Keyv({ store: new KeyvRedis(url), namespace });

const open = (namespace: string): Keyv => connect(process.env.REDIS_URL as string, namespace);

export const subject: Subject = {
  name: "Keyv 6, Redis",
  from: "keyv-6/node_modules/@keyv/redis",
  contract: "key-value-store",
  fixture: onServer(process.env.REDIS_URL, connect),
  findings: [mergesSurrogates(open)],
};
