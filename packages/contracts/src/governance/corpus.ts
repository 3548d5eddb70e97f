import { type GovernanceDescriptor, type GovernancePrincipal, tokenize } from "@portproof/core";
import { advertisedBy, rankOf } from "./model.js";
import type { GovernanceRetrievalTask } from "./recall.js";

// Neighbouring domains share words, so that unusable datasets compete for the first five places.
const DOMAINS = {
  supply: {
    words: "reservoir pump pressure flow",
    queries: ["reservoir supply", "pump flow", "pressure"],
  },
  sewers: {
    words: "drain overflow pump flow",
    queries: ["drain overflow", "pump", "sewers flow audit"],
  },
  rivers: {
    words: "rainfall flood overflow nitrate",
    queries: ["flood rainfall", "flood history", "nitrate in rivers"],
  },
  laboratory: {
    words: "chlorine sample nitrate bacteria",
    queries: ["chlorine sample", "nitrate", "bacteria incidents"],
  },
  billing: {
    words: "invoice tariff customer cost",
    queries: ["invoice tariff", "invoice history", "customer"],
  },
  support: {
    words: "complaint call customer pressure",
    queries: ["complaint call", "call incidents", "pressure complaint"],
  },
  energy: {
    words: "electricity solar tariff cost",
    queries: ["solar electricity", "cost", "energy cost audit"],
  },
  fleet: {
    words: "van mileage fuel electricity",
    queries: ["van mileage", "fuel history", "electricity"],
  },
};
const KINDS = {
  inventory: "public",
  history: "internal",
  forecast: "internal",
  incidents: "internal",
  audit: "confidential",
};

const PROFILES: [domains: string[], clearance: GovernancePrincipal["clearance"]][] = [
  [["laboratory"], "confidential"],
  [["billing", "fleet"], "internal"],
  [["sewers", "support", "energy"], "restricted"],
  [["supply", "rivers", "billing", "fleet"], "confidential"],
];

const idsIn = (domain: string): string[] => Object.keys(KINDS).map((kind) => `${domain}-${kind}`);

/** Ranks by TF-IDF cosine, and leaves out what shares no word with the query. */
function ranker(texts: Map<string, string>): (query: string) => string[] {
  const documents = [...texts].map(([id, text]) => ({ id, words: tokenize(text) }));
  const weigh = (words: string[]): Map<string, number> => {
    const weights = new Map<string, number>();
    for (const word of words) {
      const holders = documents.filter((one) => one.words.includes(word)).length;
      if (holders)
        weights.set(word, (weights.get(word) ?? 0) + Math.log(documents.length / holders));
    }
    return weights;
  };
  const vectors = documents.map(({ id, words }) => ({ id, weights: weigh(words) }));
  return (query) => {
    const asked = [...weigh(tokenize(query))];
    return vectors
      .map(({ id, weights }) => {
        const dot = asked.reduce(
          (sum, [word, weight]) => sum + weight * (weights.get(word) ?? 0),
          0,
        );
        return { id, score: dot / Math.hypot(...weights.values()) };
      })
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ id }) => id);
  };
}

/** A synthetic corpus of 8 domains with 5 datasets and 3 queries each, 4 principals and a ranker. */
export function governanceRetrievalCorpus(): GovernanceRetrievalTask<GovernancePrincipal> & {
  datasets: GovernanceDescriptor[];
} {
  const datasets = Object.entries(DOMAINS).flatMap(([domain, { words }]) =>
    Object.entries(KINDS).map(([kind, sensitivity]) => ({
      dataset: `${domain}-${kind}`,
      version: "1",
      revision: "r1",
      description: `${kind} of ${words}`,
      capabilities: [{ name: "search", sensitivity }],
      schemas: words.split(" "),
    })),
  );
  const textOf = ({ dataset, description, schemas }: (typeof datasets)[number]): string =>
    [dataset, description, "search", ...schemas].join(" ");
  return {
    datasets,
    queries: Object.entries(DOMAINS).flatMap(([domain, { queries }]) =>
      queries.map((text) => ({ text, relevant: idsIn(domain) })),
    ),
    principals: PROFILES.map(([domains, clearance], at) => ({
      principal_id: `p-${at + 1}`,
      principal_class: domains.join("-"),
      clearance,
      grants: Object.fromEntries(domains.flatMap(idsIn).map((id) => [id, ["search"]])),
    })),
    rank: ranker(new Map(datasets.map((one) => [one.dataset, textOf(one)]))),
    mayUse: ({ grants, clearance }, id) =>
      advertisedBy(datasets.find(({ dataset }) => dataset === id) ?? {}).some(
        ({ name, sensitivity }) =>
          grants[id]?.includes(name) && rankOf(sensitivity) <= rankOf(clearance),
      ),
  };
}
