import { jsonDigest, type StoredJson } from "../stores/json.js";
import { IDENTITY } from "./identity.js";
import type { FactObservation, ObservationResult, ProfileFact } from "./port.js";

/** What `setIdentity` gives to `applyObservations`, with no `seen`. */
export function identityObservations(
  fields: Readonly<Record<string, StoredJson>>,
  at: Date,
): FactObservation[] {
  return Object.entries(fields).map(([name, value]) => ({
    key: IDENTITY + name,
    value,
    confidence: 1,
    at: at.toISOString(),
    sourceEpisodeIds: [],
  }));
}

/** A fact's cost in a budget. */
export function factCharacters({ key, value }: ProfileFact): number {
  return key.length + (JSON.stringify(value)?.length ?? 0);
}

function united(...lists: (readonly string[])[]): string[] {
  return [...new Set(lists.flat())];
}

/** What a replay is recognised by. Store it, to pass it later in `seen`. */
export function observationDigest({ key, value, at, sourceEpisodeIds }: FactObservation): string {
  return jsonDigest([key, value, Date.parse(at), united(sourceEpisodeIds).sort()]);
}

function apply(
  latest: ProfileFact | undefined,
  observation: FactObservation,
): [ObservationResult["outcome"], ...ProfileFact[]] {
  const version = (latest?.version ?? 0) + 1;
  const sources = united(observation.sourceEpisodeIds);
  const next: ProfileFact = {
    ...observation,
    sourceEpisodeIds: sources,
    version,
    state: "current",
  };
  if (latest?.state !== "current") return ["created", next];
  if (jsonDigest(latest.value) === jsonDigest(observation.value)) {
    const confidence = Math.max(latest.confidence, observation.confidence);
    return [
      "reinforced",
      { ...latest, confidence, sourceEpisodeIds: united(latest.sourceEpisodeIds, sources) },
    ];
  }
  if (observation.confidence < latest.confidence) return ["rejected"];
  return ["superseded", { ...latest, state: "superseded", supersededBy: version }, next];
}

/**
 * The confidence rule, over a batch. It takes the newest version of each key and gives the versions
 * to write, oldest first. It adds each new digest to `seen`; with no `seen` nothing is a replay.
 */
export function applyObservations(
  newest: Iterable<ProfileFact>,
  observations: readonly FactObservation[],
  seen?: Set<string>,
): { results: ObservationResult[]; changed: ProfileFact[] } {
  const latest = new Map([...newest].map((fact) => [fact.key, fact]));
  const changed = new Map<string, ProfileFact>();
  const results = observations.map((observation): ObservationResult => {
    const { key } = observation;
    const digest = observationDigest(observation);
    if (seen?.has(digest)) return { key, outcome: "replayed" };
    seen?.add(digest);
    const [outcome, ...facts] = apply(latest.get(key), observation);
    for (const fact of facts) {
      latest.set(key, fact);
      changed.set(`${fact.version} ${key}`, fact);
    }
    return { key, outcome };
  });
  return { results, changed: [...changed.values()] };
}
