import type { BundleEntry, DocumentKey, Source, SourceDocument } from "@portproof/core";
import type { CaseDefinition, Check, Fixture } from "@portproof/kit";
import { z } from "zod";
import { flag } from "../shared/flag.js";
import { storeCapabilities } from "../stores/shape.js";

/** One document for a read-only source to hold. */
export interface SourceContent {
  scope: string;
  /** Only for a source that declares `tenants`. */
  tenant?: string | undefined;
  doc: SourceDocument;
  /** Only for a source that declares `bundles`. */
  entries?: BundleEntry[] | undefined;
}

export const capabilitiesSchema = z.object({
  write: flag("`save` and `delete`."),
  conditional: flag("`ifAbsent` and `ifMatch`. Requires `write`."),
  tenants: flag("One overlay per tenant: the `tenant` option and `listOverlay`."),
  bundles: flag("Documents own files: `listEntries` and `readEntry`, and with `write` the rest."),
  drafts: flag("`saveDraft`, `listDrafts`, `publish` and `discardDraft`. Requires `write`."),
  versions: flag("`listVersions` and `getVersion`. Requires `write`."),
  migrations: flag("`migrate`. When `context.migrated` is false, the fixture must not migrate."),
  clock: storeCapabilities.shape.clock,
});

export interface SourceShape {
  adapter: Source;
  capabilities: z.output<typeof capabilitiesSchema>;
  supplies: {
    /** When false, `create` and `reopen` must not apply any migration. */
    migrated: boolean;
  };
  members: {
    /** Installs documents behind the back of a source that does not declare `write`. */
    load?(source: Source, contents: SourceContent[]): unknown;
    /** Makes the backend fail during this source's next call, retries included. */
    failNext?(source: Source): unknown;
    /** Damages the stored record of this base document, so that it cannot be decoded. */
    corrupt?(source: Source, key: DocumentKey): unknown;
  };
}

export type SourceFixture<A extends Source = Source> = Fixture<SourceShape, A>;

export type SourceCheck = Check<SourceShape>;

export type SourceCase = CaseDefinition<SourceShape>["check"];
