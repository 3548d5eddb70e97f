import { type Page, type Scope, scopeKey, type UsageEvent, type UsageInbox } from "@portproof/core";
import type { Mutant } from "@portproof/kit";
import { sharedMutants } from "../paid-calls/shared.js";
import { codedError, roundTrip } from "../shared/faults.js";
import { type Inbox, ignores, rewrites, shop } from "./shop.js";

const { mutant } = shop;

async function only(
  page: Promise<Page<UsageEvent>>,
  keep: (event: UsageEvent) => boolean,
): Promise<Page<UsageEvent>> {
  const { items, cursor } = await page;
  return { items: items.filter(keep), cursor };
}

/** Notes acknowledged ids in a set beside the events, and hides them from `reader`. */
function hiding(
  sound: UsageInbox,
  reader: "history" | "pending",
  keyOf: (scope: Scope, id: string) => string,
  source = reader,
): Partial<UsageInbox> {
  const done = new Set<string>();
  return {
    async acknowledge(scope, ids) {
      await sound.acknowledge(scope, ids);
      for (const id of ids) done.add(keyOf(scope, id));
    },
    [reader]: (scope: Scope, options = {}) =>
      only(sound[source](scope, options), ({ id }) => !done.has(keyOf(scope, id))),
  };
}

export const mutants: Mutant<Inbox>[] = [
  ...(["callId", "model", "at", "evidence"] as const).map((field) => ignores("INB-01", field)),
  mutant("INB-01", "compares-json-text", "compares events by JSON.stringify", (sound) => {
    const texts = new Map<string, string>();
    return {
      async deliver(scope, event) {
        const [key, text] = [scopeKey(scope, event.id), JSON.stringify(event)];
        if ((texts.get(key) ?? text) !== text) throw codedError("conflict");
        texts.set(key, text);
        return sound.deliver(scope, event);
      },
    };
  }),
  mutant("INB-01", "looks-then-inserts", "checks for the id, then inserts", (sound) => ({
    async deliver(scope, event) {
      const replayed = (await sound.history(scope)).items.some(({ id }) => id === event.id);
      await roundTrip();
      await sound.deliver(scope, event);
      return { replayed };
    },
  })),
  mutant(
    "INB-02",
    "remembers-unknown-ids",
    "keeps acknowledged ids in a set of their own",
    (sound) => hiding(sound, "pending", scopeKey),
  ),
  mutant(
    "INB-02",
    "acknowledges-for-the-org",
    "leaves the uid out of an acknowledgement",
    (sound) => {
      const scopes: Scope[] = [];
      return {
        deliver: (scope, event) => sound.deliver(scope, event).finally(() => scopes.push(scope)),
        acknowledge: ({ org }, ids) =>
          Promise.all(
            scopes.filter((one) => one.org === org).map((one) => sound.acknowledge(one, ids)),
          ),
      };
    },
  ),
  mutant("INB-02", "empty-list-is-all", "reads an empty list as no condition", (sound) => ({
    acknowledge: async (scope, ids) =>
      sound.acknowledge(
        scope,
        ids.length > 0 ? ids : (await sound.pending(scope)).items.map(({ id }) => id),
      ),
  })),
  mutant(
    "INB-02",
    "second-acknowledgement-fails",
    "treats no changed row as an error",
    (sound) => ({
      async acknowledge(scope, ids) {
        const { items } = await only(sound.pending(scope), ({ id }) => ids.includes(id));
        if (ids.length > 0 && items.length === 0) throw codedError("not_found");
        await sound.acknowledge(scope, ids);
      },
    }),
  ),
  rewrites(
    "INB-03",
    "fills-in-zeros",
    "stores counts in columns that default to 0",
    ({ evidence }) => ({
      evidence:
        evidence.status === "unknown"
          ? evidence
          : { ...evidence, tokens: { input: 0, output: 0, ...evidence.tokens } },
    }),
  ),
  rewrites("INB-03", "drops-provider-ids", "has no column for provider ids", ({ evidence }) => ({
    evidence: { ...evidence, providerIds: undefined },
  })),
  mutant("INB-03", "acknowledgement-deletes", "deletes what is acknowledged", (sound) =>
    hiding(sound, "history", scopeKey),
  ),
  mutant(
    "INB-04",
    "filters-a-page",
    "takes a page of history and drops what is acknowledged",
    (sound) => hiding(sound, "pending", scopeKey, "history"),
  ),
  mutant(
    "INB-04",
    "high-water-mark",
    "delivers only what is dated after the last acknowledged event",
    (sound) => {
      let mark = "";
      return {
        async acknowledge(scope, ids) {
          mark =
            (await only(sound.pending(scope), ({ id }) => ids.includes(id))).items.at(-1)?.at ??
            mark;
          await sound.acknowledge(scope, ids);
        },
        pending: (scope, options) => only(sound.pending(scope, options), ({ at }) => at > mark),
      };
    },
  ),
  mutant("INB-04", "pages-by-offset", "uses an offset as its cursor", (sound) => ({
    async pending(scope, { limit = 100, cursor = "0" } = {}) {
      const end = Number(cursor) + limit;
      return {
        items: (await sound.pending(scope)).items.slice(Number(cursor), end),
        cursor: String(end),
      };
    },
  })),
  ...sharedMutants(shop, "history"),
];
