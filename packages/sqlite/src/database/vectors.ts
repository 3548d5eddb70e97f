/** The widest vector that a vec0 table holds. */
export const VEC_MAX_DIMS = 8192;

export function toBlob(vector: Float32Array): Buffer {
  return Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength);
}

export function fromBlob(blob: Buffer): Float32Array {
  // Copied, because a Buffer need not start on a multiple of four bytes.
  return new Float32Array(new Uint8Array(blob).buffer);
}
