import { PortError } from "../common/errors.js";
import { compareCodePoints } from "../common/text.js";
import type { DocumentKey, DocumentRef } from "./port.js";
import type { StorageLookup, StorageMatch } from "./storage.js";

type Named = Omit<DocumentKey, "scope">;

export const BASE = "";

/** The layers that a read with this tenant sees. */
export function layersSeenBy(tenant: string | undefined): string[] {
  return tenant === undefined ? [BASE] : [tenant, BASE];
}

export function lookupOf({ scope, kind, name, apiVersion, tenant }: DocumentRef): StorageLookup {
  return { scope, kind, name, apiVersion, tenants: layersSeenBy(tenant) };
}

export function compareKeys(a: Named, b: Named): number {
  return (
    compareCodePoints(a.kind, b.kind) ||
    compareCodePoints(a.name, b.name) ||
    compareCodePoints(a.apiVersion, b.apiVersion)
  );
}

/** In key order, without the base documents that an overlay hides. */
export function unshadowed<Row extends Named & { tenant: string }>(rows: readonly Row[]): Row[] {
  return rows
    .toSorted((a, b) => compareKeys(a, b) || b.tenant.length - a.tenant.length)
    .filter((row, at, sorted) => at === 0 || compareKeys(row, sorted[at - 1] as Row) !== 0);
}

export function describeRef({ scope, kind, name, tenant }: DocumentRef): string {
  const layer = tenant ? ` for tenant "${tenant}"` : "";
  return `${kind} "${name}" in scope "${scope}"${layer}`;
}

export function notFound(what: string, ref: DocumentRef): PortError {
  return new PortError("not_found", `There is no ${what} ${describeRef(ref)}.`);
}

/** Those with the apiVersion that is meant. If it is left out, there must be no choice. */
export function meantBy<T extends { apiVersion: string }>(ref: DocumentRef, all: T[]): T[] {
  const meant = all.filter(({ apiVersion }) => apiVersion === (ref.apiVersion ?? apiVersion));
  const choices = [...new Set(meant.map(({ apiVersion }) => apiVersion))].sort(compareCodePoints);
  if (choices.length <= 1) return meant;
  const message = `${describeRef(ref)} exists as ${choices.join(" and ")}. Give an apiVersion.`;
  throw new PortError("ambiguous_key", message);
}

export function servedOf<T>(
  ref: DocumentRef,
  matches: StorageMatch<T>[],
): StorageMatch<T> | undefined {
  const meant = meantBy(ref, matches);
  return meant.find(({ tenant }) => tenant !== BASE) ?? meant[0];
}
