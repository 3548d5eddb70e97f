import { z } from "zod";
import { invalidInput } from "../common/errors.js";
import { isJsonObject } from "../common/json.js";
import { parseInput, storableText } from "../common/schemas.js";
import { sourcePathSchema } from "./names.js";
import { type DocumentScalar, SOURCE_LIMITS } from "./port.js";

/** One operator at one path, which is given as the keys that lead there from the document. */
export type PlannedCondition = { path: string[] } & (
  | { operator: "in" | "notIn"; operand: DocumentScalar[] }
  | { operator: "<" | "<=" | ">" | ">="; operand: number | string }
  | { operator: "like"; operand: string }
);

export interface DocumentQueryPlan {
  conditions: PlannedCondition[];
  order: { path: string[]; descending: boolean }[];
  offset: number;
  limit: number | undefined;
  select: string[][] | undefined;
}

export interface DocumentCountPlan {
  conditions: PlannedCondition[];
  groupBy: string[] | undefined;
}

const { documentBytes, documentDepth, queryMembers, queryPaths, queryTextBytes } = SOURCE_LIMITS;

const text = storableText(documentBytes);
const scalar = z.union([text, z.number(), z.boolean(), z.null()], "must be a JSON scalar or null");
const bound = z.union([text, z.number()], "must be a finite number or a string");
const pattern = storableText(queryTextBytes).refine(
  (like) => !like.replaceAll("\\\\", "").endsWith("\\"),
  "ends in a lone \\",
);
const members = z.array(scalar).max(queryMembers);
const COMPARISONS = { gt: ">", gte: ">=", lt: "<", lte: "<=" } as const;

const pathText = storableText(queryTextBytes);
const paths = z.array(z.string()).max(queryPaths);
const matching = {
  apiVersion: sourcePathSchema.optional(),
  // Not a record schema, which would drop a path named __proto__.
  filter: z.custom<Record<string, unknown>>(isJsonObject, "must be an object").optional(),
};

export const querySchema = z.strictObject({
  ...matching,
  orderBy: paths.optional(),
  limit: z.int().min(0).optional(),
  offset: z.int().min(0).optional(),
  select: paths.optional(),
});

export const countSchema = z.strictObject({ ...matching, groupBy: z.string().optional() });

function planPath(path: string, field: string): string[] {
  const keys = parseInput(pathText, path, field).split(".");
  if (keys.includes("")) throw invalidInput(field, `the path "${path}" has an empty segment`);
  if (keys.length > documentDepth) {
    throw invalidInput(field, `a path is deeper than the limit of ${documentDepth} levels`);
  }
  if (path === "name") return ["metadata", "name"];
  if (path === "kind" || path === "apiVersion" || /^(metadata|spec)\./.test(path)) return keys;
  return ["spec", ...keys];
}

function planOperator(path: string[], name: string, value: unknown, at: string): PlannedCondition {
  const field = `${at}.${name}`;
  switch (name) {
    case "eq":
    case "neq": {
      const operand = [parseInput(scalar, value, field)];
      return { path, operator: name === "eq" ? "in" : "notIn", operand };
    }
    case "in":
      return { path, operator: name, operand: parseInput(members, value, field) };
    case "like":
      return { path, operator: name, operand: parseInput(pattern, value, field) };
    case "gt":
    case "gte":
    case "lt":
    case "lte":
      return { path, operator: COMPARISONS[name], operand: parseInput(bound, value, field) };
    default:
      throw invalidInput(field, "is no operator. Use eq, neq, in, gt, gte, lt, lte or like");
  }
}

function planConditions(query: z.infer<typeof countSchema>): PlannedCondition[] {
  const filter = Object.entries(query.filter ?? {});
  if (filter.length > queryPaths) {
    throw invalidInput("query.filter", `has more than the limit of ${queryPaths} paths`);
  }
  if (query.apiVersion !== undefined) filter.push(["apiVersion", query.apiVersion]);
  return filter.flatMap(([dotted, condition]) => {
    const path = planPath(dotted, "query.filter");
    const field = `query.filter.${dotted}`;
    const operators = Object.entries(isJsonObject(condition) ? condition : { eq: condition });
    if (operators.length === 0) throw invalidInput(field, "holds no operator");
    return operators.map(([name, operand]) => planOperator(path, name, operand, field));
  });
}

export function planQuery(query: z.infer<typeof querySchema>): DocumentQueryPlan {
  return {
    conditions: planConditions(query),
    order: (query.orderBy ?? []).map((term) => ({
      path: planPath(term.replace(/^-/, ""), "query.orderBy"),
      descending: term.startsWith("-"),
    })),
    offset: query.offset ?? 0,
    limit: query.limit,
    select: query.select?.map((path) => planPath(path, "query.select")),
  };
}

export function planCount(query: z.infer<typeof countSchema>): DocumentCountPlan {
  return {
    conditions: planConditions(query),
    groupBy: query.groupBy === undefined ? undefined : planPath(query.groupBy, "query.groupBy"),
  };
}

/** How many documents in key order decide the answer, unless any of them might. */
export function reachOf({
  conditions,
  order,
  offset,
  limit,
}: DocumentQueryPlan): number | undefined {
  return conditions.length + order.length > 0 || limit === undefined ? undefined : offset + limit;
}
