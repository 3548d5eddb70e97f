// The worker's last calls, in a file that outlives a crash. A message for each is much slower.
import { randomUUID } from "node:crypto";
import { openSync, readSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The file's descriptor in the worker. */
export const LAST_CALLS = 4;

const CALLS_KEPT = 8;
const MOST_BYTES = 256 * 1024;

export function openCallFile(): number {
  const path = join(tmpdir(), `portproof-calls-${randomUUID()}`);
  const descriptor = openSync(path, "wx+", 0o600);
  rmSync(path);
  return descriptor;
}

export function readCalls(descriptor: number): string[] {
  const bytes = Buffer.alloc(MOST_BYTES);
  const text = bytes.toString("utf8", 0, readSync(descriptor, bytes, 0, MOST_BYTES, 0));
  // The end of a longer, earlier list may follow the NUL.
  return text.split("\0", 1).flatMap((list) => list.split("\n").slice(-CALLS_KEPT - 1, -1));
}

export class CallWriter {
  #calls: string[] = [];
  #end = 0;

  constructor(private readonly descriptor: number) {}

  add(call: string): void {
    const line = `${call.replace(/[\n\0]/g, " ")}\n`;
    if (this.#calls.push(line) > CALLS_KEPT) this.#calls.shift();
    if (this.#end < MOST_BYTES / 2) this.#writeAt(this.#end, line);
    else this.#writeAt(0, this.#calls.join(""));
  }

  clear(): void {
    this.#calls = [];
    this.#writeAt(0, "");
  }

  #writeAt(position: number, text: string): void {
    this.#end = position + writeSync(this.descriptor, `${text}\0`, position) - 1;
  }
}
