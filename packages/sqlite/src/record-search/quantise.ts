/** A vector as integers. Each, times `step`, is close to the component that it stands for. */
export interface Quantised {
  step: number;
  /** The length of what rounding lost. No dot product with a unit vector is off by more. */
  error: number;
}

/** Fills `codes` with integers from -`levels` to `levels`. The vector must not be zero. */
export function quantise(
  vector: Float32Array,
  levels: number,
  codes: Int8Array | Int16Array,
): Quantised {
  let largest = 0;
  for (let at = 0; at < vector.length; at++) {
    const size = Math.abs(vector[at] as number);
    if (size > largest) largest = size;
  }
  const perStep = levels / largest;
  let squares = 0;
  for (let at = 0; at < vector.length; at++) {
    const scaled = (vector[at] as number) * perStep;
    const code = Math.floor(scaled + 0.5);
    codes[at] = code;
    squares += (scaled - code) * (scaled - code);
  }
  return { step: 1 / perStep, error: Math.sqrt(squares) / perStep };
}

/** The stored codes run from minus this to this. */
export const BYTE_LEVELS = 127;
