/** What filters and BM25 need of each record. Slots are numbered in order of row id, and never reused. */
export class Slots {
  readonly ids: number[] = [];
  readonly wordCounts: number[] = [];
  readonly live: boolean[] = [];
  liveCount = 0;
  liveWords = 0;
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
    this.liveWords += wordCount;
  }

  /** A record that came and went between two searches has no slot. */
  remove(id: number): void {
    const slot = this.slotOf(id);
    if (this.ids[slot] !== id) return;
    this.live[slot] = false;
    this.liveCount--;
    this.liveWords -= this.wordCounts[slot] as number;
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

  /** Per slot, 1 if a search may return it. */
  visible(kind: string | undefined, tenant: string, shadowedIds: number[]): Uint8Array {
    const [live, kinds, tenants] = [this.live, this.#kinds, this.#tenants];
    const known = (label: string): number => this.#labels.get(label) ?? -1;
    const [anyKind, ofKind] = [kind === undefined, known(kind ?? "")];
    const [base, own] = [known(""), known(tenant)];
    const visible = new Uint8Array(live.length);
    for (let slot = 0; slot < live.length; slot++) {
      const ofTenant = tenants[slot] === base || tenants[slot] === own;
      if (live[slot] && ofTenant && (anyKind || kinds[slot] === ofKind)) visible[slot] = 1;
    }
    for (const id of shadowedIds) visible[this.slotOf(id)] = 0;
    return visible;
  }

  #labelOf(label: string): number {
    if (!this.#labels.has(label)) this.#labels.set(label, this.#labels.size);
    return this.#labels.get(label) as number;
  }
}
