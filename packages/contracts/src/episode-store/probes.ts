import type { EpisodeInput, EpisodeQuery, EpisodeStore, ReadBudget, Scope } from "@portproof/core";
import { minute, SCOPE } from "../stores/shape.js";

export const AMPLE: ReadBudget = Object.freeze({ items: 1000, characters: 2_000_000 });

export function episode(fields: Partial<EpisodeInput> = {}): EpisodeInput {
  return { at: minute(0), kind: "note", summary: "Ada booked a train", importance: 0.5, ...fields };
}

export async function appendAll(
  store: EpisodeStore,
  all: readonly Partial<EpisodeInput>[],
  scope: Scope = SCOPE,
): Promise<string[]> {
  const ids: string[] = [];
  for (const fields of all) ids.push((await store.append(scope, episode(fields))).id);
  return ids;
}

export async function summaries(
  store: EpisodeStore,
  query: Partial<EpisodeQuery> = {},
  scope: Scope = SCOPE,
): Promise<string[]> {
  return (await store.query(scope, { budget: AMPLE, ...query })).items.map(
    ({ summary }) => summary,
  );
}
