// What several adapters share, each shown on Keyv alone.
import { setTimeout as sleep } from "node:timers/promises";
import type { Keyv } from "keyv";
import { type Finding, finding } from "../../shared/src/finding.js";
import { escapesAfter, relayTo } from "../../shared/src/outage.js";

type Open = (namespace: string) => Pick<Keyv, "get" | "set" | "has" | "clear">;

export async function keysOf(keyv: Keyv): Promise<string[]> {
  const keys: string[] = [];
  for await (const [key] of keyv.iterator?.(undefined) ?? []) keys.push(key);
  return keys;
}

export function clearsAnother(
  open: Open,
  cleared: string,
  other: string,
  cases: string[],
): Finding {
  return finding(cases, `Clearing the namespace \`${cleared}\` clears \`${other}\`.`, async () => {
    const stem = crypto.randomUUID();
    const bystander = open(stem + other);
    await bystander.set("k", 1);
    const before = await bystander.get("k");
    await open(stem + cleared).clear();
    return before === 1 && (await bystander.get("k")) === undefined;
  });
}

export function hasAfterExpiry(open: Open): Finding {
  const cases = ["KVS-09/gone-from-has", "KVS-09/gone-from-has-many"];
  return finding(cases, "`has` is true after an entry has expired.", async () => {
    const keyv = open(crypto.randomUUID());
    await keyv.set("k", 1, 10);
    await sleep(50);
    return (await keyv.has("k")) && (await keyv.get("k")) === undefined;
  });
}

export function mergesSurrogates(open: Open): Finding {
  const cases = ["PRB-01/key-unstorable", "PRB-01/single-key-unstorable", "PRB-08/key-odd-values"];
  return finding(cases, "A lone surrogate in a key is taken for U+FFFD.", async () => {
    const keyv = open(crypto.randomUUID());
    await keyv.set("\ud83d", 1, 60_000);
    return (await keyv.get("\ufffd")) === 1;
  });
}

export function missesInAnOutage(
  server: string,
  connect: (url: string, namespace: string) => Keyv,
  cases: string[],
): Finding {
  const reason = "When the server cannot be reached, Keyv 5's `get` reports a miss and no error.";
  return finding(cases, reason, async () => {
    const { url, stop } = await relayTo(server);
    const keyv = connect(url, crypto.randomUUID());
    const stored = await keyv.set("k", 1, 60_000);
    await escapesAfter(stop);
    let errors = 0;
    keyv.on("error", () => errors++);
    return stored && (await keyv.get("k")) === undefined && errors === 0;
  });
}
