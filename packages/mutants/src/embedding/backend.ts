import type { EmbeddingFixture } from "@portproof/contracts";
import { type EmbeddingPort, HashEmbedder, type Vector } from "@portproof/core";
import { chunks, roundTrip } from "../shared/faults.js";

export const DIMS = 384;
export const BATCH_LIMIT = 100;

export type Embed = (texts: readonly string[]) => Promise<Vector[]>;

/** Stands in for a hosted model: it refuses empty and large requests, and can be made to fail. */
export class Backend {
  failing = false;
  readonly #model = new HashEmbedder({ dims: DIMS });

  async request(texts: readonly string[]): Promise<number[][]> {
    const fails = this.failing;
    this.failing = false;
    await roundTrip();
    if (fails) throw new Error("503 Service Unavailable");
    if (texts.length === 0 || texts.length > BATCH_LIMIT) {
      throw new Error(`400 Bad Request: send 1 to ${BATCH_LIMIT} texts`);
    }
    return this.#model.embed(texts);
  }

  /** What a correct client does. */
  readonly embed = async (texts: readonly string[]): Promise<number[][]> =>
    (await Promise.all(chunks(texts, BATCH_LIMIT).map((part) => this.request(part)))).flat();

  /** The model wants a query marked as one. */
  readonly query = async (text: string): Promise<number[]> =>
    (await this.request([`query: ${text}`]))[0] as number[];
}

/** A fixture for a client of the backend. `client` gives its `embed`, or the members that differ. */
export function clientFixture(
  client: (backend: Backend) => Embed | Partial<EmbeddingPort>,
  capabilities: EmbeddingFixture["capabilities"] = { unitLength: true, multilingual: true },
): EmbeddingFixture {
  const backends = new WeakMap<EmbeddingPort, Backend>();
  return {
    capabilities,
    create() {
      const backend = new Backend();
      const made = client(backend);
      const own = typeof made === "function" ? { embed: made } : made;
      const sound = { dims: DIMS, modelId: "stand-in", embed: backend.embed };
      const embedder = Object.defineProperties(sound, Object.getOwnPropertyDescriptors(own));
      backends.set(embedder, backend);
      return embedder;
    },
    failNext(embedder) {
      (backends.get(embedder) as Backend).failing = true;
    },
  };
}
