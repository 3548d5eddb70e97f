import type { SourceDocument } from "@portproof/core";
import type { KindDisplay } from "../display/index.js";

/**
 * `invalid_policy`: a rule has an unknown field or value, two policies disagree once the defaults
 * are filled in, or a `parentScope` is no scope name.
 */
export class CompositionError extends Error {
  override readonly name: string = "CompositionError";
  readonly code: "chain_too_deep" | "invalid_policy";

  constructor(code: CompositionError["code"], message: string) {
    super(message);
    this.code = code;
  }
}

/** `cycle`: the parents loop. `catalog_conflict`: two scopes of the catalog hold the document. */
export interface CompositionWarning {
  code: "catalog_conflict" | "cycle";
  message: string;
}

export interface KindDeclaration {
  kind: string;
  /** True by default. */
  inheritable?: boolean | undefined;
  display?: KindDisplay | undefined;
}

export interface ResolverOptions {
  /** Where a scope without a parent leads. `_lib` by default. */
  rootScope?: string | undefined;
  /** A kind that is not declared is inheritable. */
  kinds?: readonly KindDeclaration[] | undefined;
  /** The catalog scopes that a tenant has added. */
  installed?: ((tenant: string) => readonly string[] | Promise<readonly string[]>) | undefined;
}

export interface CompositionLayer {
  scope: string;
  tenant: string | null;
}

/** A tenant's step without an overlay finds the base document. */
export interface CompositionStep extends CompositionLayer {
  found: boolean;
  contributed: boolean;
  layer: "base" | "overlay" | null;
  etag: string | null;
}

export interface CompositionRequest {
  scope: string;
  kind: string;
  name: string;
  /** Without it, hits of different apiVersions are `ambiguous_key`. */
  apiVersion?: string | undefined;
  tenant?: string | null | undefined;
}

export interface ComposedDocument {
  /** The first document found. Under `merge: "fields"`, its spec is every spec merged. */
  doc: SourceDocument | null;
  /** The first document was found in another scope. */
  isInherited: boolean;
  provenance: { steps: CompositionStep[]; effectiveLayer: CompositionLayer | null };
  /**
   * Under `merge: "fields"`, the scope that each leaf came from, as in `{ "spec.size": "_lib" }`. A
   * `.` or `\` in a key is escaped by `\`.
   */
  contributionsByField: Record<string, string>;
  warnings: CompositionWarning[];
}

export interface CompositionResolver {
  /** The plain walk through the parents, highest priority first: no policy and no catalog. */
  chain(scope: string, tenant?: string | null): Promise<CompositionLayer[]>;
  resolve(request: CompositionRequest): Promise<ComposedDocument>;
}
