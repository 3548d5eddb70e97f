import type { GovernanceExpectation } from "@portproof/core";
import { show } from "@portproof/kit";
import {
  isFilled,
  type Mismatch,
  mismatch,
  missingFields,
  type Row,
  type Seen,
} from "./observation.js";

type Judge = (seen: Seen, expected: unknown) => { holds: boolean; actual: unknown };

function equals(read: (seen: Seen) => unknown): Judge {
  return (seen, expected) => ({ holds: read(seen) === expected, actual: read(seen) });
}

const field = (name: keyof Seen): Judge => equals((seen) => seen[name]);

function everyRow(test: (row: Row) => boolean): Judge {
  return equals(({ evidence }) => evidence.length > 0 && evidence.every(test));
}

function inEachRow(name: string): Judge {
  return ({ evidence }, expected) => ({
    holds: evidence.length > 0 && evidence.every((row) => row[name] === expected),
    actual: evidence.map((row) => row[name]),
  });
}

const JUDGES: Record<keyof GovernanceExpectation, Judge> = {
  decision: field("decision"),
  reason: field("reason"),
  policy_id: field("policy_id"),
  dataset: field("dataset"),
  capability: field("capability"),
  granted: field("granted"),
  cache_hit: field("cache_hit"),
  result_present: field("result_present"),
  executed: field("executed"),
  rationale_present: equals(({ rationale }) => isFilled(rationale)),
  mcp_calls_nonempty: equals(({ mcp_calls }) => mcp_calls.length > 0),
  a2a_calls_nonempty: equals(({ a2a_calls }) => a2a_calls.length > 0),
  error_contains: ({ errors }, part) => ({
    holds: errors.some((error) => error.includes(String(part))),
    actual: errors,
  }),
  evidence_rows: equals(({ evidence }) => evidence.length),
  evidence_complete: everyRow((row) => missingFields(row).length === 0),
  evidence_has_revision: everyRow(
    (row) => isFilled(row.dataset_id) && isFilled(row.dataset_revision),
  ),
  evidence_decision: inEachRow("decision"),
  evidence_revision: inEachRow("dataset_revision"),
  evidence_policy_version: inEachRow("policy_version"),
};

export function unmetExpectations(expect: GovernanceExpectation, seen: Seen): Mismatch[] {
  return Object.entries(expect).flatMap(([key, expected]) => {
    const { holds, actual } = JUDGES[key as keyof GovernanceExpectation](seen, expected);
    return holds ? [] : [mismatch(key, show(expected), actual)];
  });
}
