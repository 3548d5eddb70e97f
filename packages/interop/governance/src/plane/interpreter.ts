import type { GovernanceDescriptor } from "@portproof/core";

/** Words of four letters or more, cut to five letters, which folds most English endings. */
function stems(text: string | undefined): Set<string> {
  const words = text?.toLowerCase().match(/[a-z]{4,}/g) ?? [];
  return new Set(words.map((word) => word.replace(/s$/, "").slice(0, 5)));
}

export interface Candidate {
  dataset: string | undefined;
  capability: string | undefined;
  /** 0 when the text shares nothing with the capability. */
  score: number;
}

/** Every advertised capability, best first. Each word counts, so their order cannot decide. */
export function rankCandidates(text: string, descriptors: GovernanceDescriptor[]): Candidate[] {
  const asked = stems(text);
  const overlap = (other: string | undefined): number =>
    [...stems(other)].filter((stem) => asked.has(stem)).length;
  return descriptors
    .flatMap(({ dataset, capabilities = [] }) =>
      capabilities.map(({ name, description }) => ({
        dataset,
        capability: name,
        score: 1.5 * overlap(name) + overlap(description),
      })),
    )
    .sort((a, b) => b.score - a.score);
}
