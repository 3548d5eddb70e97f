import { type Quantised, quantise } from "../quantise.js";
import { Cut } from "./cut.js";
import { BLOCK_BYTES, dotProducts } from "./kernel.js";

/** The kernel takes this many dimensions at a time. */
const GROUP = 16;
const QUERY_LEVELS = 2 ** 15 - 1;

/** Every slot's vector, quantised: enough to rule out all but a few, which the file then ranks. */
export class VectorCache {
  readonly #blocks: Int8Array[] = [];
  readonly #width: number;
  /** 0 for a slot without a vector. */
  readonly #steps: number[] = [];
  /** How far the true cosine can lie from the estimate. */
  readonly #margins: number[] = [];

  constructor(dims: number) {
    this.#width = Math.ceil(dims / GROUP) * GROUP;
  }

  /** Fills the next slot. */
  add(codes: Uint8Array | null, { step, error }: Quantised): void {
    const rowsPerBlock = Math.floor(BLOCK_BYTES / this.#width);
    const from = (this.#steps.length % rowsPerBlock) * this.#width;
    if (from === 0) this.#blocks.push(new Int8Array(rowsPerBlock * this.#width));
    if (codes) this.#blocks.at(-1)?.set(codes, from);
    this.#steps.push(step);
    this.#margins.push(error);
  }

  /** The visible slots that, within their margins, could be among the nearest `limit` or tie with them. */
  shortlist(vector: Float32Array, visible: Uint8Array, limit: number): number[] {
    const [steps, margins] = [this.#steps, this.#margins];
    const codes = new Int16Array(this.#width);
    const query = quantise(vector, QUERY_LEVELS, codes);
    // What the query's own rounding can add, and sqlite-vec's sums in single precision.
    const slack = 2 * query.error + this.#width * 2 ** -22;
    const highest = new Float64Array(steps.length);
    dotProducts(codes, this.#blocks, highest);
    const lowest = new Cut(limit);
    for (let slot = 0; slot < highest.length; slot++) {
      const step = steps[slot] as number;
      if (visible[slot] === 0 || step === 0) {
        highest[slot] = Number.NaN;
        continue;
      }
      const estimate = (highest[slot] as number) * step * query.step;
      const margin = (margins[slot] as number) + slack;
      highest[slot] = estimate + margin;
      lowest.offer(estimate - margin);
    }
    const cut = lowest.value();
    const slots: number[] = [];
    for (let slot = 0; slot < highest.length; slot++) {
      if ((highest[slot] as number) >= cut) slots.push(slot);
    }
    return slots;
  }
}
