import { PortError, type Source } from "@portproof/core";

const READS = [
  "get",
  "list",
  "listKeys",
  "listScopes",
  "query",
  "count",
  "listOverlay",
  "listEntries",
  "readEntry",
  "listDrafts",
  "listVersions",
  "getVersion",
] as const;

const WRITES = [
  "save",
  "delete",
  "writeEntry",
  "deleteEntry",
  "saveDraft",
  "publish",
  "discardDraft",
  "migrate",
  "close",
] as const;

/** A view that passes reads on, and rejects all else with `unsupported`. */
export function readOnlySource(source: Source): Source {
  const { tenants = false, bundles = false } = source.capabilities;
  const reads = READS.map((name) => [name, source[name]?.bind(source)]);
  const writes = WRITES.map((name) => [
    name,
    () => Promise.reject(new PortError("unsupported", `An eval target may not call ${name}`)),
  ]);
  return { capabilities: { tenants, bundles }, ...Object.fromEntries([...reads, ...writes]) };
}
