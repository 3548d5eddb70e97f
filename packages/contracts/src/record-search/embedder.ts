import type { EmbeddingPort } from "@portproof/core";
import { mix } from "../shared/mix.js";
import { cosine, lengthOf } from "../shared/vectors.js";

/** Takes the right answer for a call's texts, and throws, waits or returns another. */
export type Interference = (vectors: number[][], texts: readonly string[]) => unknown;

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
}

function scaled(vector: number[], length: number): number[] {
  const factor = length / (lengthOf(vector) || 1);
  return vector.map((value) => value * factor);
}

/**
 * The embedder that the suite supplies. A text's vector is the sum of a random direction per word,
 * so unrelated texts are nearly orthogonal without being tied. It shares no code with core's.
 */
export class SuiteEmbedder implements EmbeddingPort {
  interference: Interference | undefined;
  readonly #scripted = new Map<string, number[]>();
  readonly #seen = new Set<string>();

  constructor(
    readonly dims: number,
    readonly modelId: string = "portproof-suite-a",
  ) {}

  readonly embed = async (texts: readonly string[]): Promise<number[][]> => {
    const vectors = texts.map((text) => this.#vectorOf(text));
    return (this.interference ? await this.interference(vectors, texts) : vectors) as number[][];
  };

  /**
   * Gives every text that holds `word` a vector of this length, at this cosine to `anchor`'s
   * direction. Keyed on a word, so that a provider may add a title or a prefix to what it embeds.
   */
  script(word: string, anchor: string, { cosine: wanted = 1, length = 1 } = {}): void {
    const along = scaled(this.#add(this.#zeros(), anchor, 1), 1);
    const other = scaled(this.#add(this.#zeros(), `${word} aside`, 1), 1);
    const overlap = cosine(along, other);
    const across = scaled(
      other.map((value, at) => value - overlap * (along[at] as number)),
      Math.sqrt(1 - wanted ** 2),
    );
    const vector = along.map((value, at) => (wanted * value + (across[at] as number)) * length);
    this.#scripted.set(word, vector);
  }

  hasEmbedded(text: string): boolean {
    return wordsOf(text).every((one) => this.#seen.has(one));
  }

  #zeros(): number[] {
    return new Array<number>(this.dims).fill(0);
  }

  #add(sum: number[], word: string, times: number): number[] {
    let seed = 0;
    for (const letter of `${this.modelId} ${word}`) seed = mix(seed + (letter.codePointAt(0) ?? 0));
    for (let at = 0; at < sum.length; at++) {
      sum[at] = (sum[at] as number) + times * (mix(seed + at) / 2 ** 31 - 1);
    }
    return sum;
  }

  #vectorOf(text: string): number[] {
    const counts = new Map<string, number>();
    for (const one of wordsOf(text)) counts.set(one, (counts.get(one) ?? 0) + 1);
    const sum = this.#zeros();
    for (const [one, times] of counts) {
      this.#seen.add(one);
      const scripted = this.#scripted.get(one);
      if (scripted) return [...scripted];
      this.#add(sum, one, times);
    }
    return scaled(sum, 1);
  }
}
