import type { Source, SourceCapability } from "@portproof/core";
import type { Need } from "@portproof/kit";
import { API_VERSION, KIND, note, SCOPE, withTenant } from "./documents.js";
import type { SourceCheck, SourceShape } from "./shape.js";

export type Member = Exclude<keyof Source, "capabilities">;
export type Members = Required<Pick<Source, Member>>;

export const NEEDS: Record<Member, SourceCapability[]> = {
  get: [],
  list: [],
  listKeys: [],
  listScopes: [],
  query: [],
  count: [],
  close: [],
  listOverlay: ["tenants"],
  listEntries: ["bundles"],
  readEntry: ["bundles"],
  listDrafts: ["drafts"],
  listVersions: ["versions"],
  getVersion: ["versions"],
  save: ["write"],
  delete: ["write"],
  writeEntry: ["bundles", "write"],
  deleteEntry: ["bundles", "write"],
  saveDraft: ["drafts"],
  publish: ["drafts"],
  discardDraft: ["drafts"],
  migrate: ["migrations"],
};

export const MEMBERS = Object.keys(NEEDS) as Member[];

export const BEYOND_DOCUMENTS: Need<SourceShape> = {
  name: "bundles, drafts or versions",
  met: ({ bundles, drafts, versions }) => bundles || drafts || versions,
};

export function isWrite(member: Member): boolean {
  return /^(save|delete|write|publish|discard|migrate)/.test(member);
}

export function isDeclared(t: SourceCheck, member: Member): boolean {
  return NEEDS[member].every((capability) => t.capabilities[capability]);
}

export interface Arguments {
  scope: string;
  apiVersion: string;
  kind: string;
  name: string;
  tenant?: string;
  path: string;
  /** What a document or an entry that is written holds. */
  content: string;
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
  content: "",
};

/** One call of each member but `close`, the reads first. */
export function everyCall(source: Members, given: Partial<Arguments> = {}): Call[] {
  const { path, content, ...key } = { ...USUAL, ...given };
  const { scope, apiVersion, kind, name, tenant } = key;
  const options = withTenant(tenant);
  const doc = note(name, { from: content || "everyCall" }, { apiVersion, kind });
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
    call("writeEntry", ofEntry, key, { path, bytes: content || "text" }),
    call("deleteEntry", ofEntry, key, path),
    call("saveDraft", ofKey, scope, doc, options),
    call("publish", ofKey, key),
    call("discardDraft", ofKey, key),
    call("delete", ofKey, key),
    call("migrate", []),
  ];
}

export function declaredCalls(t: SourceCheck, source: Members, given?: Partial<Arguments>): Call[] {
  return everyCall(source, given).filter(({ member }) => isDeclared(t, member));
}
