import { randomUUID } from "node:crypto";
import {
  hasCode,
  PortError,
  parseInput,
  type ServedDocument,
  type Source,
  type SourceDocument,
  type WritableSource,
} from "@portproof/core";
import { groupBy, sourceNameSchema } from "@portproof/core/internal";

/** The `apiVersion` of the memories and insights that we write. */
export const MEMORY_API_VERSION = "portproof/v1";

type Spec = Record<string, unknown>;

export interface StoredSpec extends ServedDocument {
  /** It lies in the caller's layer. A base document served to a tenant does not. */
  own: boolean;
}

const MAX_ATTEMPTS = 200;
const tenantSchema = sourceNameSchema.optional();

function readable(doc: SourceDocument): SourceDocument {
  const { apiVersion, kind, metadata } = doc;
  if (Number(/^portproof\/v(\d+)$/.exec(apiVersion)?.[1] ?? 0) <= 1) return doc;
  const message = `${kind}/${metadata.name} is ${apiVersion}; this version reads ${MEMORY_API_VERSION}`;
  throw new PortError("schema_too_new", message);
}

/** One document of a kind per name: ours, if several apiVersions share the name. */
function onePerName(docs: SourceDocument[], kind: string): SourceDocument[] {
  const ofKind = docs.filter((doc) => doc.kind === kind).map(readable);
  return [...groupBy(ofKind, ({ metadata }) => metadata.name).values()].flatMap((namesakes) =>
    namesakes.length === 1
      ? namesakes
      : namesakes.filter((x) => x.apiVersion === MEMORY_API_VERSION),
  );
}

/** What one caller sees of a Source, and the one layer of it that the caller writes to. */
export class Layer {
  readonly scope: string;
  readonly tenant: string | undefined;
  readonly #source: Source;
  readonly #option: { tenant?: string };

  constructor(source: Source, scope: string, tenant: string | undefined) {
    this.#source = source;
    this.scope = parseInput(sourceNameSchema, scope, "scope");
    this.tenant = parseInput(tenantSchema, tenant, "tenant");
    this.#option = tenant === undefined ? {} : { tenant };
    if (tenant !== undefined && !source.capabilities.tenants) {
      throw new PortError("unsupported", "A tenant was given, but the Source has no `tenants`");
    }
  }

  requireWritable(): void {
    if (!this.#source.capabilities.write) {
      throw new PortError("unsupported", "This needs a Source with `write`");
    }
  }

  async get(kind: string, name: string): Promise<StoredSpec | null> {
    parseInput(sourceNameSchema, name, "name");
    const key = { scope: this.scope, kind, name, ...this.#option };
    let served: ServedDocument | null;
    try {
      served = await this.#source.get(key);
    } catch (error) {
      if (!hasCode(error, "ambiguous_key")) throw error;
      served = await this.#source.get({ ...key, apiVersion: MEMORY_API_VERSION });
      if (!served) throw error;
    }
    if (!served) return null;
    const own = this.tenant === undefined || served.layer === "overlay";
    return { doc: readable(served.doc), etag: served.etag, layer: served.layer, own };
  }

  async specOf(kind: string, name: string): Promise<Spec> {
    const stored = await this.get(kind, name);
    if (stored) return stored.doc.spec;
    throw this.notFound(kind, name);
  }

  notFound(kind: string, name: string): PortError {
    return new PortError("not_found", `There is no ${kind} named ${name} in ${this.scope}`);
  }

  /** By name. */
  async visible(kind: string): Promise<SourceDocument[]> {
    return onePerName(
      await this.#source.list(this.scope, { kinds: [kind], ...this.#option }),
      kind,
    );
  }

  /** By name. */
  async own(kind: string): Promise<SourceDocument[]> {
    if (this.tenant === undefined) return this.visible(kind);
    const source = this.#source as Required<Source>;
    return onePerName(await source.listOverlay(this.scope, this.tenant), kind);
  }

  /**
   * Saves the spec that `change` makes of what is stored, unless it gives nothing. With a
   * `conditional` Source, `change` runs again whenever another writer got in between.
   * `unversioned` keeps the change out of the history, on a Source that can do so.
   */
  async update(
    kind: string,
    name: string,
    change: (stored: StoredSpec | null) => Spec | undefined,
    { unversioned = false }: { unversioned?: boolean } = {},
  ): Promise<{ written: boolean; spec: Spec | undefined }> {
    const source = this.#source as WritableSource;
    for (let attempt = 1; ; attempt++) {
      const stored = await this.get(kind, name);
      const spec = change(stored);
      if (!spec) return { written: false, spec: stored?.doc.spec };
      const apiVersion = stored?.doc.apiVersion ?? MEMORY_API_VERSION;
      // The uid tells namesakes in other layers apart once they are exported.
      const envelope = stored?.own
        ? stored.doc
        : { apiVersion, kind, metadata: { name, uid: randomUUID() } };
      const condition = stored?.own ? { ifMatch: stored.etag } : { ifAbsent: true };
      const options = {
        ...this.#option,
        ...(source.capabilities.conditional && condition),
        ...(unversioned && Reflect.get(source, "unversionedSaves") === true && { unversioned }),
      };
      try {
        await source.save(this.scope, { ...envelope, spec }, options);
        return { written: true, spec };
      } catch (error) {
        const lostRace = hasCode(error, "stale_write") || hasCode(error, "already_exists");
        if (!lostRace || attempt === MAX_ATTEMPTS) throw error;
      }
    }
  }
}
