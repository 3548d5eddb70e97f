import type {
  BundleEntry,
  DocumentKey,
  Source,
  SourceCapability,
  SourceDocument,
} from "@portproof/core";
import type { CaseDefinition, Check, Fixture } from "@portproof/kit";

/** One document for a read-only source to hold. */
export interface SourceContent {
  scope: string;
  /** Only for a source that declares `tenants`. */
  tenant?: string | undefined;
  doc: SourceDocument;
  /** Only for a source that declares `bundles`. */
  entries?: BundleEntry[] | undefined;
}

export interface SourceShape {
  adapter: Source;
  capabilities: Record<SourceCapability, boolean>;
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
