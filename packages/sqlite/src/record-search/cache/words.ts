import type { Slots, View } from "./slots.js";

// The constants of FTS5's bm25(), whose formula this is.
const K1 = 1.2;
const B = 0.75;
const LOWEST_WEIGHT = 1e-6;

/** A rarer word is quick to read again, and keeping it would let queries grow the cache for ever. */
const KEPT_FROM_RECORDS = 32;

/** Pairs of a slot and how often it holds the word, in order of slot. */
type Postings = Uint32Array;

function count(pairs: number[], slot: number): void {
  if (pairs.length > 0 && pairs[pairs.length - 2] === slot) (pairs[pairs.length - 1] as number)++;
  else pairs.push(slot, 1);
}

function weightOf(postings: Postings, { counted, countedRecords }: View): number {
  let holders = 0;
  for (let at = 0; at < postings.length; at += 2)
    holders += counted[postings[at] as number] as number;
  const weight = Math.log((countedRecords - holders + 0.5) / (holders + 0.5));
  return weight > 0 ? weight : LOWEST_WEIGHT;
}

/**
 * BM25 over FTS5's index, keeping the postings of common words. FTS5's own bm25() looks up the
 * length of each match in a table, and a common word matches most of a scope.
 */
export class WordCache {
  readonly #kept = new Map<string, Postings>();

  /** `occurrences` gives the row id of each use of a word, in rising order. */
  constructor(
    private readonly slots: Slots,
    private readonly occurrences: (word: string) => number[],
  ) {}

  get isEmpty(): boolean {
    return this.#kept.size === 0;
  }

  clear(): void {
    this.#kept.clear();
  }

  /** Takes in the words of records that are newer than all it has seen, in order of id. */
  append(records: { id: number; tokens: string }[]): void {
    const added = new Map<string, number[]>();
    for (const { id, tokens } of records) {
      const slot = this.slots.slotOf(id);
      for (const word of tokens.split(" ")) {
        if (!this.#kept.has(word)) continue;
        if (!added.has(word)) added.set(word, []);
        count(added.get(word) as number[], slot);
      }
    }
    for (const [word, pairs] of added) {
      const old = this.#kept.get(word) as Postings;
      const longer = new Uint32Array(old.length + pairs.length);
      longer.set(old);
      longer.set(pairs, old.length);
      this.#kept.set(word, longer);
    }
  }

  /** Per slot; 0 unless it is visible and holds one of the words. */
  scores(words: string[], view: View): Float64Array {
    const { wordCounts } = this.slots;
    const { visible, countedRecords, countedWords } = view;
    const perWord = (K1 * B * countedRecords) / countedWords;
    const scores = new Float64Array(visible.length);
    for (const word of words) {
      const postings = this.#postingsOf(word);
      const weight = weightOf(postings, view) * (K1 + 1);
      for (let at = 0; at < postings.length; at += 2) {
        const slot = postings[at] as number;
        if (visible[slot] === 0) continue;
        const uses = postings[at + 1] as number;
        const damping = K1 * (1 - B) + perWord * (wordCounts[slot] as number);
        (scores[slot] as number) += (weight * uses) / (uses + damping);
      }
    }
    return scores;
  }

  #postingsOf(word: string): Postings {
    const kept = this.#kept.get(word);
    if (kept) return kept;
    const pairs: number[] = [];
    let slot = 0;
    for (const id of this.occurrences(word)) {
      slot = this.slots.slotOf(id, slot);
      count(pairs, slot);
    }
    const postings = new Uint32Array(pairs);
    if (pairs.length >= 2 * KEPT_FROM_RECORDS) this.#kept.set(word, postings);
    return postings;
  }
}
