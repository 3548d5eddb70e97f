import { isUtf8 } from "node:buffer";
import { decodeVerbatim } from "@portproof/core/internal";
import { type Problem, Unreadable } from "./problem.js";

const BOM = Buffer.from([0xef, 0xbb, 0xbf]);
export const NO_BYTES: Buffer = Buffer.alloc(0);

function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function splitBom(bytes: Uint8Array): { bom: Buffer; rest: Buffer } {
  const all = asBuffer(bytes);
  const length = all.subarray(0, BOM.length).equals(BOM) ? BOM.length : 0;
  return { bom: all.subarray(0, length), rest: all.subarray(length) };
}

/** The ending of the first line, which new lines take. */
export function lineEndingOf(text: string): string {
  return text[text.indexOf("\n") - 1] === "\r" ? "\r\n" : "\n";
}

/** How many of the ascending `offsets` lie before `offset`. */
export function countBefore(offsets: readonly number[], offset: number): number {
  let [low, high] = [0, offsets.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((offsets[middle] as number) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function lineFinder(text: string, firstLine: number): (offset: number) => number {
  const breaks = Array.from(text.matchAll(/\n/g), ({ index }) => index);
  return (offset) => firstLine + countBefore(breaks, offset);
}

function lineProblem(bytes: Buffer, firstLine: number): Problem {
  for (let [start, line] = [0, firstLine]; ; line++) {
    const end = bytes.indexOf("\n", start) + 1 || bytes.length;
    const content = bytes.subarray(start, end);
    const fault = isUtf8(content)
      ? content.includes(0) && "holds a NUL byte"
      : "is not valid UTF-8";
    if (fault) {
      const message = `This line ${fault}. Save the file as UTF-8, not as UTF-16 or a code page.`;
      return { code: "invalid_encoding", line, message };
    }
    start = end;
  }
}

/** The text of UTF-8 bytes that start on `firstLine` of their file. */
export function decodeText(bytes: Buffer, firstLine: number): string {
  if (isUtf8(bytes) && !bytes.includes(0)) return decodeVerbatim(bytes);
  throw new Unreadable(lineProblem(bytes, firstLine));
}
