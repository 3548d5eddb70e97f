import type {
  FactObservation,
  ProfileFact,
  ProfileStore,
  Scope,
  StoredJson,
} from "@portproof/core";
import { AMPLE } from "../episode-store/probes.js";
import { minute, SCOPE } from "../stores/shape.js";

export function seen(
  value: StoredJson,
  confidence = 0.5,
  fields: Partial<FactObservation> = {},
): FactObservation {
  return { key: "city", value, confidence, at: minute(0), sourceEpisodeIds: ["e1"], ...fields };
}

/** Observes each in a call of its own. */
export async function outcomes(
  store: ProfileStore,
  ...observations: FactObservation[]
): Promise<unknown[]> {
  const results: unknown[] = [];
  for (const one of observations) results.push((await store.observe(SCOPE, [one]))[0]?.outcome);
  return results;
}

export async function currentFacts(
  store: ProfileStore,
  scope: Scope = SCOPE,
): Promise<ProfileFact[]> {
  return (await store.get(scope, { budget: AMPLE })).items;
}

/** Each current fact as its value, confidence and sorted sources. */
export async function current(store: ProfileStore): Promise<unknown[]> {
  return (await currentFacts(store)).map((one) => [
    one.value,
    one.confidence,
    one.sourceEpisodeIds.toSorted(),
  ]);
}

/** Each version of a key as its state and value. A value that is gone may be null. */
export async function versions(
  store: ProfileStore,
  key = "city",
  scope: Scope = SCOPE,
): Promise<unknown[]> {
  return (await store.history(scope, key)).items.map(({ state, value }) => [
    state,
    value ?? undefined,
  ]);
}
