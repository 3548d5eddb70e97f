import type { Source, SourceCapability } from "@portproof/core";
import { withTenant } from "./documents.js";
import type { SourceCheck, SourceContent } from "./shape.js";

export type Member = Exclude<keyof Source, "capabilities">;

/** A source with every member, whose writes resolve once they can be read. */
export type Subject = Required<Pick<Source, Member>> & { handle: Source };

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

export function isWrite(member: Member): boolean {
  return /^(save|delete|write|publish|discard|migrate)/.test(member);
}

export function isDeclared(t: SourceCheck, member: Member): boolean {
  return NEEDS[member].every((capability) => t.capabilities[capability]);
}

function subjectOf(t: SourceCheck, handle: Source): Subject {
  const adapter = t.unwrap(handle);
  // A faulty close is for SRC-07 to report, and not for every case.
  if (!t.fixture.dispose) t.defer(() => Promise.allSettled([(async () => adapter.close())()]));
  const calling =
    (member: Member) =>
    async (...args: unknown[]): Promise<unknown> => {
      const method = handle[member] as ((...args: unknown[]) => unknown) | undefined;
      // SRC-01 reports that it is missing.
      if (!method) t.unsupported(member);
      const result = await method(...args);
      if (t.fixture.settle && isWrite(member)) await t.settle(handle);
      return result;
    };
  const subject: Record<string, unknown> = { handle };
  for (const member of MEMBERS) subject[member] = calling(member);
  return subject as Subject;
}

export async function openUnmigrated(t: SourceCheck): Promise<Subject> {
  return subjectOf(t, await t.create({ migrated: false }));
}

export async function reopen(t: SourceCheck, source: Subject): Promise<Subject> {
  const handle = await t.reopen(source.handle);
  await t.settle(handle);
  return subjectOf(t, handle);
}

async function fill(t: SourceCheck, source: Subject, contents: SourceContent[]): Promise<void> {
  if (t.capabilities.write) {
    for (const { scope, doc, tenant, entries } of contents) {
      const options = { ...withTenant(tenant), ...(entries && { entries }) };
      await t.resolves(
        () => source.handle.save?.(scope, doc, options),
        "A valid document is saved",
      );
    }
  } else await t.fixture.load?.(t.unwrap(source.handle), contents);
  await t.settle(source.handle);
}

/** A fresh source that holds these, less the overlays and entries that it cannot hold. */
export async function open(t: SourceCheck, ...contents: SourceContent[]): Promise<Subject> {
  const { write, tenants, bundles, migrations } = t.capabilities;
  const source = subjectOf(t, await t.create());
  if (migrations) await source.migrate();
  if (contents.length === 0) return source;
  // SRC-01 reports that it is missing.
  if (!(write ? source.handle.save : t.fixture.load)) t.unsupported(write ? "save" : "load");
  const held = contents
    .filter(({ tenant }) => tenants || tenant === undefined)
    .map(({ scope, doc, tenant, entries }) => ({
      scope,
      doc,
      ...withTenant(tenant),
      ...(bundles && entries && { entries }),
    }));
  await fill(t, source, structuredClone(held));
  return source;
}
