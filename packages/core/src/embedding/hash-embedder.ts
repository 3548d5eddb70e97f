import { createHash } from "node:crypto";
import { z } from "zod";
import { parseInput } from "../common/schemas.js";
import { tokenize } from "../common/text.js";
import { type EmbeddingPort, textsSchema } from "./port.js";

const dimsSchema = z.int().min(1).max(65_536);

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
      const digest = createHash("sha256").update(token).digest();
      const axis = digest.readUInt32BE(0) % this.dims;
      sums[axis] = (sums[axis] as number) + (digest.readUInt8(4) % 2 === 1 ? 1 : -1);
    }
    const length = Math.sqrt(sums.reduce((total, sum) => total + sum * sum, 0));
    return length === 0 ? sums : sums.map((sum) => sum / length);
  }
}
