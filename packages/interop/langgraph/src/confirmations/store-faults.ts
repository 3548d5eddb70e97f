// What the stores' confirmations share. Nothing here is of portproof.
import type { BaseStore } from "@langchain/langgraph-checkpoint";
import { type Finding, finding } from "../../../shared/src/finding.js";

type Fields = Record<string, unknown>;
/** Runs `work` on a fresh store. */
export type Using = (work: (store: BaseStore) => Promise<boolean>) => Promise<boolean>;

export const both = (...cases: string[]): string[] => cases.flatMap((id) => [id, `${id}-in-batch`]);

/** How many of these values a filter finds. */
export async function matches(
  store: BaseStore,
  filter: Fields,
  ...values: Fields[]
): Promise<number> {
  for (const [at, value] of values.entries()) await store.put(["a"], `${at}`, value);
  return (await store.search(["a"], { filter })).length;
}

export const EMBEDDINGS = {
  embedDocuments: async (texts: string[]): Promise<number[][]> => texts.map(() => [1, 0]),
  embedQuery: async (): Promise<number[]> => [1, 0],
} as never;

/** Whether the item still has a score after `change`. */
export async function stillScored(store: BaseStore, change: () => Promise<void>): Promise<boolean> {
  await store.put(["a"], "k", { text: "tea" });
  await change();
  return (await store.search(["a"], { query: "tea" }))[0]?.score === 1;
}

export const keepsTheVector = (using: Using): Finding =>
  finding(both("GST-15/unindexed"), "A put with `index: false` keeps the old text's vector.", () =>
    using((store) => stillScored(store, () => store.put(["a"], "k", { text: "rain" }, false))),
  );

export const loneSurrogates = (using: Using, cases: string[]): Finding =>
  finding(cases, "A lone surrogate in a label or a key is taken for U+FFFD.", () =>
    using(async (store) => {
      await store.put(["a"], "\ufffd", {});
      return Boolean(await store.get(["a"], "\ud83d"));
    }),
  );

export const UNSTORABLE_KEYS = [
  ...["", "named-"].flatMap((table) =>
    ["owner", "topic", "key"].map((slot) => `PRB-01/${table}${slot}-unstorable`),
  ),
  "PRB-08/key-odd-values",
];
