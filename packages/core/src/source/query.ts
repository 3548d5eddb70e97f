import { groupBy } from "../common/group.js";
import { isJsonObject } from "../common/json.js";
import { parseInput } from "../common/schemas.js";
import { compareCodePoints } from "../common/text.js";
import { likeMatcher } from "./like.js";
import type {
  DocumentCount,
  DocumentCountQuery,
  DocumentGroup,
  DocumentQuery,
  DocumentScalar,
  SelectedDocument,
} from "./port.js";
import {
  countSchema,
  type DocumentCountPlan,
  type DocumentQueryPlan,
  type PlannedCondition,
  planCount,
  planQuery,
  querySchema,
} from "./query-plan.js";

const TYPE_ORDER = ["boolean", "number", "string"];
const ALWAYS_SELECTED = [["apiVersion"], ["kind"], ["metadata", "name"]];

function valueAt(doc: unknown, path: readonly string[]): unknown {
  return path.reduce(
    (value, key) => (isJsonObject(value) && Object.hasOwn(value, key) ? value[key] : undefined),
    doc,
  );
}

function scalarAt(doc: unknown, path: readonly string[]): DocumentScalar {
  const value = valueAt(doc, path);
  return TYPE_ORDER.includes(typeof value) ? (value as DocumentScalar) : null;
}

/** Null comes last in both directions. */
function compareScalars(a: DocumentScalar, b: DocumentScalar, descending = false): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  const ascending =
    TYPE_ORDER.indexOf(typeof a) - TYPE_ORDER.indexOf(typeof b) ||
    (typeof a === "string" ? compareCodePoints(a, b as string) : Number(a) - Number(b));
  return descending ? -ascending : ascending;
}

const SIGNS = { "<": [-1], "<=": [-1, 0], ">": [1], ">=": [1, 0] };

function testOf({ operator, operand }: PlannedCondition): (value: unknown) => boolean {
  switch (operator) {
    case "in":
    case "notIn": {
      const members = new Set<unknown>(operand);
      return (value) => members.has(value ?? null) === (operator === "in");
    }
    case "like": {
      const matches = likeMatcher(operand);
      return (value) => typeof value === "string" && matches(value);
    }
    default:
      return (value) =>
        typeof value === typeof operand &&
        SIGNS[operator].includes(Math.sign(compareScalars(value as DocumentScalar, operand)));
  }
}

function matching<Doc>(docs: readonly Doc[], conditions: readonly PlannedCondition[]): Doc[] {
  const tests = conditions.map((condition) => ({ path: condition.path, holds: testOf(condition) }));
  return docs.filter((doc) => tests.every(({ path, holds }) => holds(valueAt(doc, path))));
}

function pick(value: unknown, paths: readonly string[][]): unknown {
  if (paths.some((path) => path.length === 0)) return value;
  const fields = [...groupBy(paths, (path) => path[0] as string)].map(([key, below]) => {
    const rests = below.map((path) => path.slice(1));
    return [key, pick(valueAt(value, [key]), rests)];
  });
  const present = fields.filter(([, field]) => field !== undefined);
  return present.length > 0 ? Object.fromEntries(present) : undefined;
}

export function applySelect(docs: SelectedDocument[], plan: DocumentQueryPlan): SelectedDocument[] {
  if (!plan.select) return docs;
  const paths = [...ALWAYS_SELECTED, ...plan.select];
  return docs.map((doc) => pick(doc, paths) as SelectedDocument);
}

/** Filters, sorts and pages. */
export function applyQuery<Doc>(docs: readonly Doc[], plan: DocumentQueryPlan): Doc[] {
  const { conditions, order, offset, limit = Number.POSITIVE_INFINITY } = plan;
  const compare = (a: Doc, b: Doc): number => {
    for (const { path, descending } of order) {
      const difference = compareScalars(scalarAt(a, path), scalarAt(b, path), descending);
      if (difference !== 0) return difference;
    }
    return 0;
  };
  return matching(docs, conditions)
    .sort(compare)
    .slice(offset, offset + limit);
}

/** In any order. Without `groupBy`, everything has the key `null`. */
export function countGroups(docs: readonly unknown[], plan: DocumentCountPlan): DocumentGroup[] {
  const keyOf = (doc: unknown): DocumentScalar => scalarAt(doc, plan.groupBy ?? []);
  const groups = groupBy(matching(docs, plan.conditions), keyOf);
  return [...groups].map(([key, members]) => ({ key, count: members.length }));
}

export function summarize(groups: DocumentGroup[], plan: DocumentCountPlan): DocumentCount {
  const total = groups.reduce((sum, { count }) => sum + count, 0);
  if (!plan.groupBy) return { total, groups: null };
  return {
    total,
    groups: groups.toSorted((a, b) => b.count - a.count || compareScalars(a.key, b.key)),
  };
}

/** Answers a query over documents in memory. Ties keep the order of `docs`. */
export function runQuery(
  docs: readonly SelectedDocument[],
  query: DocumentQuery = {},
): SelectedDocument[] {
  const plan = planQuery(parseInput(querySchema, query, "query"));
  return applySelect(applyQuery(docs, plan), plan);
}

/** Answers a count over documents in memory. */
export function runCount(
  docs: readonly SelectedDocument[],
  query: DocumentCountQuery = {},
): DocumentCount {
  const plan = planCount(parseInput(countSchema, query, "query"));
  return summarize(countGroups(docs, plan), plan);
}
