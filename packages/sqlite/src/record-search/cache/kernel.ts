import { VEC_MAX_DIMS } from "../../database/vectors.js";
import { KERNEL_BINARY } from "./kernel-binary.js";

interface Kernel {
  memory: { buffer: ArrayBuffer };
  dots(at: number, end: number, rowBytes: number, out: number): void;
}

// Node's types leave WebAssembly to the DOM library.
declare const WebAssembly: {
  Module: new (binary: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

/** The most that the kernel takes at once. Small enough to stay in the processor's cache. */
export const BLOCK_BYTES = 65_536;
const OUT_AT = VEC_MAX_DIMS * Int16Array.BYTES_PER_ELEMENT;
const BLOCK_AT = 65_536;

// Rows are copied into one small instance: a WebAssembly memory never shrinks, and each reserves
// gigabytes of addresses.
let kernel: Kernel | undefined;

/** Writes to `out` the dot product of `query` with each row of the blocks, of which the last may be part full. */
export function dotProducts(query: Int16Array, blocks: Int8Array[], out: Float64Array): void {
  kernel ??= new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(KERNEL_BINARY, "base64")))
    .exports;
  const { buffer } = kernel.memory;
  const rowBytes = query.length;
  const scratch = new Int8Array(buffer, BLOCK_AT);
  new Int16Array(buffer).set(query);
  let done = 0;
  for (const block of blocks) {
    const rows = Math.min(block.length / rowBytes, out.length - done);
    scratch.set(block);
    kernel.dots(BLOCK_AT, BLOCK_AT + rows * rowBytes, rowBytes, OUT_AT);
    out.set(new Int32Array(buffer, OUT_AT, rows), done);
    done += rows;
  }
}
