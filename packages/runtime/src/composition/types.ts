import type { SourceDocument } from "@portproof/core";
import type { KindDisplay } from "../display/index.js";

export class CompositionError extends Error {
  override readonly name: string = "CompositionError";
  readonly code: "chain_too_deep" | "invalid_policy";

  constructor(code: CompositionError["code"], message: string) {
    super(message);
    this.code = code;
  }
}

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
  kinds?: readonly KindDeclaration[] | undefined;
  /** The catalog scopes that a tenant has added. */
  installed?: ((tenant: string) => readonly string[] | Promise<readonly string[]>) | undefined;
}

export interface CompositionLayer {
  scope: string;
  tenant: string | null;
}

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
  apiVersion?: string | undefined;
  tenant?: string | null | undefined;
}

export interface ComposedDocument {
  doc: SourceDocument | null;
  isInherited: boolean;
  provenance: { steps: CompositionStep[]; effectiveLayer: CompositionLayer | null };
  /** Under `merge: "fields"`, the scope that each leaf of the spec came from. */
  contributionsByField: Record<string, string>;
  warnings: CompositionWarning[];
}

export interface CompositionResolver {
  /** The plain walk through the parents, highest priority first: no policy and no catalog. */
  chain(scope: string, tenant?: string | null): Promise<CompositionLayer[]>;
  resolve(request: CompositionRequest): Promise<ComposedDocument>;
}
