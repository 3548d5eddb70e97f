import KeyvValkey from "@keyv/valkey";
import { Keyv } from "keyv";
import { mergesSurrogates } from "../keyv-findings.js";
import { onServer, type Subject } from "../subject.js";

const connect = (url: string, namespace: string): Keyv =>
  new Keyv({ store: new KeyvValkey(url), namespace });

const open = (namespace: string): Keyv => connect(process.env.REDIS_URL as string, namespace);

export const subject: Subject = {
  name: "Keyv 5, Valkey",
  from: "@keyv/valkey",
  contract: "key-value-store",
  fixture: onServer(process.env.REDIS_URL, connect),
  findings: [mergesSurrogates(open)],
};
