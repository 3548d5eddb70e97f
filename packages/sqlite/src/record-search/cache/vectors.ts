import { BYTE_LEVELS, type Quantised, quantise } from "../quantise.js";
import { Cut } from "./cut.js";
import { BLOCK_BYTES, dotProducts } from "./kernel.js";

export type Recall = "exact" | "approximate";

/** The kernel takes this many dimensions at a time. */
const GROUP = 32;
const QUERY_LEVELS = 2 ** 15 - 1;
const NIBBLE_STEP = BYTE_LEVELS / 7;
const NIBBLE_OF_BYTE = Uint8Array.from(
  { length: 256 },
  (_, byte) => Math.round(((byte << 24) >> 24) / NIBBLE_STEP) & 15,
);

const nibbleAt = (codes: Uint8Array, at: number): number =>
  at < codes.length ? (NIBBLE_OF_BYTE[codes[at] as number] as number) : 0;

/** Lays codes out as `dots4` in kernel.wat reads them. */
function packNibbles(codes: Uint8Array, block: Int8Array, from: number): void {
  let to = from;
  for (let group = 0; group < codes.length; group += GROUP) {
    for (let at = group; at < group + 8; at++) {
      block[to++] = (nibbleAt(codes, at + 16) << 4) | nibbleAt(codes, at + 24);
      block[to++] = (nibbleAt(codes, at) << 4) | nibbleAt(codes, at + 8);
    }
  }
}

/** Every slot's vector, quantised: enough to rule out all but a few, which the file then ranks. */
export class VectorCache {
  readonly #rows: { blocks: Int8Array[]; rowBytes: number; bits: 4 | 8 };
  readonly #width: number;
  /** 0 for a slot without a vector. */
  readonly #steps: number[] = [];
  /** How far the true cosine is taken to lie from the estimate. */
  readonly #margins: number[] = [];

  constructor(dims: number, recall: Recall) {
    const bits = recall === "exact" ? 8 : 4;
    this.#width = Math.ceil(dims / GROUP) * GROUP;
    this.#rows = { blocks: [], rowBytes: (this.#width * bits) / 8, bits };
  }

  /** Fills the next slot. */
  add(codes: Uint8Array | null, { step, error }: Quantised): void {
    const { blocks, rowBytes, bits } = this.#rows;
    const rowsPerBlock = Math.floor(BLOCK_BYTES / rowBytes);
    const from = (this.#steps.length % rowsPerBlock) * rowBytes;
    if (from === 0) blocks.push(new Int8Array(rowsPerBlock * rowBytes));
    const block = blocks.at(-1) as Int8Array;
    if (bits === 8) {
      if (codes) block.set(codes, from);
      this.#steps.push(step);
      this.#margins.push(error);
    } else {
      if (codes) packNibbles(codes, block, from);
      this.#steps.push(step * NIBBLE_STEP);
      // One standard deviation of the rounding, not its worst case: this is what approximates.
      this.#margins.push((step * NIBBLE_STEP) / Math.sqrt(12));
    }
  }

  /** The visible slots that, within their margins, could be among the nearest `limit` or tie with them. */
  shortlist(vector: Float32Array, visible: Uint8Array, limit: number): number[] {
    const [steps, margins] = [this.#steps, this.#margins];
    const codes = new Int16Array(this.#width);
    const query = quantise(vector, QUERY_LEVELS, codes);
    // What the query's own rounding can add, and sqlite-vec's sums in single precision.
    const slack = 2 * query.error + this.#width * 2 ** -22;
    const highest = new Float64Array(steps.length);
    dotProducts(codes, this.#rows, highest);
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
