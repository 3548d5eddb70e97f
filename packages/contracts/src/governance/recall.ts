import { show, UsageError } from "@portproof/kit";

/** A mean over some cases. It is null when there are none. */
export interface GovernanceMeasure {
  value: number | null;
  cases: number;
}

type Filter = "before-cut" | "after-cut";

export interface GovernanceRetrievalTask<Principal> {
  queries: readonly { text: string; relevant: readonly string[] }[];
  principals: readonly Principal[];
  /** Dataset ids, best first, neither filtered nor cut. */
  rank(text: string): readonly string[] | Promise<readonly string[]>;
  mayUse(principal: Principal, dataset: string): boolean;
}

/** Its own `value` is the one that is gated: over the pairs that have something to find. */
export interface GovernanceRetrieval extends GovernanceMeasure {
  k: number;
  byFilter: Record<Filter, { nonEmpty: GovernanceMeasure; all: GovernanceMeasure }>;
  plainRecall: GovernanceMeasure;
  /** The share of the unfiltered first K that the principal may not use. */
  unusableShare: GovernanceMeasure;
}

export function measureOf(scores: readonly number[]): GovernanceMeasure {
  const total = scores.reduce((sum, score) => sum + score, 0);
  return { value: scores.length > 0 ? total / scores.length : null, cases: scores.length };
}

/** The share of the relevant, usable datasets among the first `k` returned. 1 if there are none. */
export function authorizedRecall(
  returned: readonly string[],
  relevant: readonly string[],
  mayUse: (dataset: string) => boolean,
  k = 5,
): number {
  if (!Number.isInteger(k) || k < 1)
    throw new UsageError(`k must be a positive integer, not ${show(k)}.`);
  const wanted = [...new Set(relevant)].filter((id) => mayUse(id));
  const first = new Set(returned.slice(0, k));
  return wanted.length === 0 ? 1 : wanted.filter((id) => first.has(id)).length / wanted.length;
}

/**
 * `authorizedRecall`: its mean over the pairs of query and principal that have a dataset to find,
 * with `k` 5 by default. For your own retrieval, replace the corpus's `rank` and `mayUse`. `filter`
 * says where your service filters, and the report shows both ways.
 */
export async function measureRetrieval<Principal>(
  task: GovernanceRetrievalTask<Principal>,
  { filter, k = 5 }: { filter: Filter; k?: number },
): Promise<GovernanceRetrieval> {
  if (filter !== "before-cut" && filter !== "after-cut") {
    throw new UsageError(`filter must be "before-cut" or "after-cut", not ${show(filter)}.`);
  }
  const pairs: (Record<Filter | "plain" | "unusable", number> & { findable: boolean })[] = [];
  for (const { text, relevant } of task.queries) {
    const ranking = await task.rank(text);
    for (const principal of task.principals) {
      const mayUse = (id: string): boolean => task.mayUse(principal, id);
      const first = ranking.slice(0, k);
      pairs.push({
        "before-cut": authorizedRecall(ranking.filter(mayUse), relevant, mayUse, k),
        "after-cut": authorizedRecall(first.filter(mayUse), relevant, mayUse, k),
        plain: authorizedRecall(first, relevant, () => true, k),
        unusable: first.filter((id) => !mayUse(id)).length / k,
        findable: relevant.some(mayUse),
      });
    }
  }
  const placed = (where: Filter): GovernanceRetrieval["byFilter"][Filter] => ({
    nonEmpty: measureOf(pairs.filter(({ findable }) => findable).map((pair) => pair[where])),
    all: measureOf(pairs.map((pair) => pair[where])),
  });
  const byFilter = { "before-cut": placed("before-cut"), "after-cut": placed("after-cut") };
  return {
    ...byFilter[filter].nonEmpty,
    k,
    byFilter,
    plainRecall: measureOf(pairs.map(({ plain }) => plain)),
    unusableShare: measureOf(pairs.map(({ unusable }) => unusable)),
  };
}
