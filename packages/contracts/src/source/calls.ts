import { API_VERSION, KIND, note, SCOPE, withTenant } from "./documents.js";
import type { SourceCheck } from "./shape.js";
import { isDeclared, type Member, type Subject } from "./subject.js";

export interface Arguments {
  scope: string;
  apiVersion: string;
  kind: string;
  name: string;
  tenant?: string;
  path: string;
}

export interface Call {
  member: Member;
  /** The arguments that the member takes. */
  takes: (keyof Arguments)[];
  run(): Promise<unknown>;
}

const USUAL: Arguments = {
  scope: SCOPE,
  apiVersion: API_VERSION,
  kind: KIND,
  name: "a",
  path: "a.txt",
};

/** One call of each member but `close`, the reads first. */
export function everyCall(source: Subject, given: Partial<Arguments> = {}): Call[] {
  const { path, ...key } = { ...USUAL, ...given };
  const { scope, apiVersion, kind, name, tenant } = key;
  const options = withTenant(tenant);
  const doc = note(name, { from: "everyCall" }, { apiVersion, kind });
  const layer = ["scope", "tenant"] as const;
  const ofKind = [...layer, "kind", "apiVersion"] as const;
  const ofKey = [...ofKind, "name"] as const;
  const ofEntry = [...ofKey, "path"] as const;
  const call = (member: Member, takes: readonly (keyof Arguments)[], ...args: unknown[]): Call => ({
    member,
    takes: [...takes],
    run: () => Reflect.apply(source[member], source, structuredClone(args)),
  });
  return [
    call("get", ofKey, key),
    call("list", layer, scope, options),
    call("listKeys", layer, scope, options),
    call("listScopes", ["tenant"], options),
    call("query", ofKind, scope, kind, { apiVersion, ...options }),
    call("count", ofKind, scope, kind, { apiVersion, ...options }),
    call("listOverlay", layer, scope, tenant ?? "acme"),
    call("listEntries", ofKey, key),
    call("readEntry", ofEntry, key, path),
    call("listDrafts", layer, scope, options),
    call("listVersions", ofKey, key),
    call("getVersion", ofKey, key, "1"),
    call("save", ofKey, scope, doc, options),
    call("writeEntry", ofEntry, key, { path, bytes: "text" }),
    call("deleteEntry", ofEntry, key, path),
    call("saveDraft", ofKey, scope, doc, options),
    call("publish", ofKey, key),
    call("discardDraft", ofKey, key),
    call("delete", ofKey, key),
    call("migrate", []),
  ];
}

export function declaredCalls(t: SourceCheck, source: Subject, given?: Partial<Arguments>): Call[] {
  return everyCall(source, given).filter(({ member }) => isDeclared(t, member));
}
