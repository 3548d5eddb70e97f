/** What one search sees of a scope. */
export interface View {
  /** Per slot, 1 if the search may return it. */
  visible: Uint8Array;
  /** Per slot, 1 if word statistics count it. Another tenant's words would show in the scores. */
  counted: Uint8Array;
  countedRecords: number;
  countedWords: number;
}

/** What filters and BM25 need of each record. Slots are numbered in order of row id, and never reused. */
export class Slots {
  readonly ids: number[] = [];
  readonly wordCounts: number[] = [];
  readonly live: boolean[] = [];
  liveCount = 0;
  readonly #kinds: number[] = [];
  readonly #tenants: number[] = [];
  /** Kinds and tenants by number, which compare faster. */
  readonly #labels = new Map<string, number>();

  add(id: number, kind: string, tenant: string, wordCount: number): void {
    this.ids.push(id);
    this.wordCounts.push(wordCount);
    this.live.push(true);
    this.#kinds.push(this.#labelOf(kind));
    this.#tenants.push(this.#labelOf(tenant));
    this.liveCount++;
  }

  /** A record that came and went between two searches has no slot. */
  remove(id: number): void {
    const slot = this.slotOf(id);
    if (this.ids[slot] !== id) return;
    this.live[slot] = false;
    this.liveCount--;
  }

  /** The first slot, at or after `from`, whose id is not below `id`. */
  slotOf(id: number, from = 0): number {
    const { ids } = this;
    let low = from;
    // Ids rise by at least one a slot, so near ids are in near slots.
    let high = Math.min(ids.length, from + id - (ids[from] ?? id));
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((ids[middle] as number) < id) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  view(kind: string | undefined, tenant: string, shadowedIds: number[]): View {
    const { live, wordCounts } = this;
    const [kinds, tenants] = [this.#kinds, this.#tenants];
    const known = (label: string): number => this.#labels.get(label) ?? -1;
    const [anyKind, ofKind] = [kind === undefined, known(kind ?? "")];
    const [base, own] = [known(""), known(tenant)];
    const [visible, counted] = [new Uint8Array(live.length), new Uint8Array(live.length)];
    let [countedRecords, countedWords] = [0, 0];
    for (let slot = 0; slot < live.length; slot++) {
      if (!live[slot] || (tenants[slot] !== base && tenants[slot] !== own)) continue;
      counted[slot] = 1;
      countedRecords++;
      countedWords += wordCounts[slot] as number;
      if (anyKind || kinds[slot] === ofKind) visible[slot] = 1;
    }
    for (const id of shadowedIds) visible[this.slotOf(id)] = 0;
    return { visible, counted, countedRecords, countedWords };
  }

  #labelOf(label: string): number {
    if (!this.#labels.has(label)) this.#labels.set(label, this.#labels.size);
    return this.#labels.get(label) as number;
  }
}
