import { createHash } from "node:crypto";
import { z } from "zod";
import { parseInput } from "../common/schemas.js";
import { tokenize } from "../common/text.js";
import { type EmbeddingPort, textsSchema } from "./port.js";

const dimsSchema = z.int().min(1).max(65_536);

const DIGESTS_KEPT = 16_384;
const LONGEST_KEPT = 12;
const digests = new Map<string, Digest>();

interface Digest {
  place: number;
  sign: number;
}

/** Words repeat, and hashing them is most of the work. */
function digestOf(word: string): Digest {
  const known = digests.get(word);
  if (known) return known;
  const bytes = createHash("sha256").update(word).digest();
  const digest = { place: bytes.readUInt32BE(0), sign: bytes.readUInt8(4) % 2 === 1 ? 1 : -1 };
  if (digests.size === DIGESTS_KEPT) digests.clear();
  // A longer word may be a slice that keeps its whole text in memory.
  if (word.length <= LONGEST_KEPT) digests.set(word, digest);
  return digest;
}

/**
 * An offline embedder that measures shared words, not meaning. Other output is another `modelId`.
 * Each word's SHA-256 picks an axis (bytes 0 to 3, modulo `dims`) and a sign (byte 4), and the sum
 * is scaled to length 1.
 */
export class HashEmbedder implements EmbeddingPort {
  readonly modelId: string = "portproof-hash-v1";
  readonly dims: number;

  constructor({ dims = 384 }: { dims?: number } = {}) {
    this.dims = parseInput(dimsSchema, dims, "dims");
  }

  async embed(texts: readonly string[]): Promise<number[][]> {
    return parseInput(textsSchema, texts, "texts").map((text) => this.#vectorOf(text));
  }

  #vectorOf(text: string): number[] {
    const sums = new Array<number>(this.dims).fill(0);
    for (const token of tokenize(text)) {
      const { place, sign } = digestOf(token);
      const axis = place % this.dims;
      sums[axis] = (sums[axis] as number) + sign;
    }
    const length = Math.sqrt(sums.reduce((total, sum) => total + sum * sum, 0));
    return length === 0 ? sums : sums.map((sum) => sum / length);
  }
}
