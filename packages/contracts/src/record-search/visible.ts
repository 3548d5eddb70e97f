import type { RecordRef, SearchRecord, SearchRequest } from "@portproof/core";

/** What a provider should hold, by `idOf`. */
export type Records = Record<string, SearchRecord>;

export const idOf = ({ scope, kind, name, tenant = "" }: RecordRef): string =>
  [scope, kind, name, tenant].join("/");

export function visibleIn(
  records: Records,
  { scope, kind, tenant }: Pick<SearchRequest, "scope" | "kind" | "tenant">,
): SearchRecord[] {
  return Object.values(records).filter(
    (record) =>
      record.scope === scope &&
      record.kind === (kind ?? record.kind) &&
      record === (records[idOf({ ...record, tenant })] ?? records[idOf({ ...record, tenant: "" })]),
  );
}
