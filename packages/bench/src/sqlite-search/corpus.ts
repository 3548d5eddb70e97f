import { closeSync, openSync, readFileSync, readSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const DIMS = 384;
export const BATCH = 5_000;
export const K = 10;
const CLUSTERS = 50;
const VOCABULARY = 50_000;

/** The commonest words are English ones, so that an engine which drops stop words gains by it. */
export const STOP_WORDS =
  "the of and to a in is that for it as was with be by on not this are or at an they but".split(
    " ",
  );

export interface Item {
  name: string;
  text: string;
  vector: Float32Array;
}

export interface Query {
  text: string;
  vector: number[];
}

/** Numbers in (0, 1), from a 32-bit xorshift. */
function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/** Draws ranks from 0, each with a weight of 1 / (rank + 1). */
function zipf(ranks: number, random: () => number): () => number {
  let total = 0;
  const upTo = Float64Array.from({ length: ranks }, (_, rank) => (total += 1 / (rank + 1)));
  return () => {
    const drawn = random() * total;
    let [low, high] = [0, ranks - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((upTo[middle] as number) < drawn) low = middle + 1;
      else high = middle;
    }
    return low;
  };
}

/** No made-up word begins another, since Orama also matches prefixes. */
function wordOf(rank: number): string {
  let word = "";
  for (let rest = rank; rest > 0; rest = Math.floor(rest / 60)) {
    word += "bdfgklmnprtv".charAt(rest % 12) + "aeiou".charAt(Math.floor((rest % 60) / 12));
  }
  return STOP_WORDS[rank] ?? `${word}x`;
}

function textSource(random: () => number): (fewest: number, most: number) => string {
  const words = Array.from({ length: VOCABULARY }, (_, rank) => wordOf(rank));
  const nextRank = zipf(VOCABULARY, random);
  return (fewest, most) => {
    const length = fewest + Math.floor(random() * (most - fewest + 1));
    return Array.from({ length }, () => words[nextRank()]).join(" ");
  };
}

/**
 * Unit vectors: a direction that all share, a cluster's centre, and noise as long as both. Clusters
 * are few and of unequal size, so a query has thousands of neighbours that are nearly as close as its
 * best ten. Small clusters would flatter quantisation: finding the cluster would be enough.
 */
function vectorSource(random: () => number): () => Float32Array {
  const normal = (): number =>
    Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
  const direction = (): Float32Array => Float32Array.from({ length: DIMS }, normal);
  const shared = direction();
  const centres = Array.from({ length: CLUSTERS }, direction);
  const nextCluster = zipf(CLUSTERS, random);
  return () => {
    const vector = (centres[nextCluster()] as Float32Array).map(
      (value, at) => 0.8 * value + 0.6 * (shared[at] as number) + normal(),
    );
    const length = Math.hypot(...vector);
    return vector.map((value) => value / length);
  };
}

/** Writes the records to `directory`, a batch at a time, and returns their vectors and the queries. */
export function writeCorpus(
  directory: string,
  records: number,
  queries: number,
): { vectors: Float32Array; queries: Query[] } {
  const random = seeded(20_240_229);
  const [nextText, nextVector] = [textSource(random), vectorSource(random)];
  const asked = Array.from({ length: queries }, () => ({
    text: nextText(3, 8),
    vector: [...nextVector()],
  }));
  const vectors = new Float32Array(records * DIMS);
  for (let at = 0; at < records; at++) vectors.set(nextVector(), at * DIMS);
  for (let from = 0; from < records; from += BATCH) {
    const texts = Array.from({ length: Math.min(BATCH, records - from) }, () => nextText(20, 80));
    writeFileSync(join(directory, `texts-${from}.json`), JSON.stringify(texts));
    const own = vectors.subarray(from * DIMS, (from + BATCH) * DIMS);
    writeFileSync(join(directory, `vectors-${from}`), own);
  }
  return { vectors, queries: asked };
}

/** One batch, so that an engine's peak memory does not include the whole corpus. */
export function readBatch(directory: string, from: number): Item[] {
  const texts: string[] = JSON.parse(readFileSync(join(directory, `texts-${from}.json`), "utf8"));
  const vectors = new Float32Array(texts.length * DIMS);
  const file = openSync(join(directory, `vectors-${from}`), "r");
  readSync(file, vectors);
  closeSync(file);
  return texts.map((text, at) => ({
    name: String(from + at),
    text,
    vector: vectors.subarray(at * DIMS, (at + 1) * DIMS),
  }));
}
