import { PortError } from "../common/errors.js";
import type { EmbeddingPort, Vector } from "./port.js";

/** The vector scaled to length 1, or `null` for the zero vector, which has no direction. */
export function unitVector(vector: ArrayLike<number>): Float32Array | null {
  // Dividing by the largest component first keeps the squares from overflowing or vanishing.
  let largest = 0;
  for (let at = 0; at < vector.length; at++) {
    largest = Math.max(largest, Math.abs(vector[at] as number));
  }
  if (largest === 0) return null;
  let squares = 0;
  for (let at = 0; at < vector.length; at++) squares += ((vector[at] as number) / largest) ** 2;
  const length = Math.sqrt(squares);
  const unit = new Float32Array(vector.length);
  for (let at = 0; at < unit.length; at++) unit[at] = (vector[at] as number) / largest / length;
  return unit;
}

/** For two unit vectors, this is their cosine. */
export function dotProduct(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] as number);
  return sum;
}

function faultOf(vectors: Vector[], count: number, dims: number): string | undefined {
  const returned = Object(vectors).length;
  if (returned !== count) return `returned a list of length ${returned} for ${count} texts`;
  for (const vector of Array.from(vectors)) {
    const width = Object(vector).length;
    if (width !== dims) return `returned a vector of width ${width}, not ${dims}`;
    for (let at = 0; at < dims; at++) {
      if (!Number.isFinite(vector[at])) return "returned a value that is not a finite number";
    }
  }
  return undefined;
}

async function checked(
  embedder: EmbeddingPort,
  count: number,
  call: () => Promise<Vector[]>,
): Promise<Vector[]> {
  const name = `The embedder ${embedder.modelId}`;
  let vectors: Vector[];
  try {
    vectors = await call();
  } catch (cause) {
    const reason = cause instanceof Error ? `: ${cause.message}` : "";
    throw new PortError("embedding_failed", `${name} failed${reason}`, { cause });
  }
  const fault = faultOf(vectors, count, embedder.dims);
  if (fault) throw new PortError("embedding_failed", `${name} ${fault}`);
  return vectors;
}

/** Embeds documents, and turns a throw or a malformed answer into `embedding_failed`. */
export async function embedChecked(
  embedder: EmbeddingPort,
  texts: readonly string[],
): Promise<Vector[]> {
  return texts.length === 0
    ? []
    : checked(embedder, texts.length, () => embedder.embed([...texts]));
}

/** The same for a search query, by the embedder's own call for queries where it has one. */
export async function embedQueryChecked(embedder: EmbeddingPort, text: string): Promise<Vector> {
  const [vector] = await checked(embedder, 1, async () =>
    embedder.embedQuery ? [await embedder.embedQuery(text)] : embedder.embed([text]),
  );
  return vector as Vector;
}
