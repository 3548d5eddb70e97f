import { readFileSync, statSync } from "node:fs";

const MAX_BYTES = 8 * 1024 * 1024;
const MAX_DEPTH = 32;

// Notepad and PowerShell write UTF-16 with a mark. The decoder drops the mark, UTF-8's too.
function decode(bytes: Buffer): string {
  const mark = bytes.subarray(0, 2).toString("hex");
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[mark] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error("is not valid text. Save it as UTF-8");
  }
}

/** JSON.parse keeps the last of two equal keys, which would drop an expectation in silence. */
function refuseRepeatedKeys(json: string): void {
  const open: Set<string>[] = [];
  for (const found of json.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[[\]{}]/g)) {
    const [token, quoted, colon] = found;
    if (token === "}" || token === "]") open.pop();
    else if (!quoted) open.push(new Set());
    else if (colon) {
      const key: string = JSON.parse(quoted);
      if (open.at(-1)?.has(key)) {
        const line = json.slice(0, found.index).split("\n").length;
        throw new Error(`repeats the key ${quoted} on line ${line}`);
      }
      open.at(-1)?.add(key);
    }
    if (open.length > MAX_DEPTH) throw new Error(`nests deeper than the limit of ${MAX_DEPTH}`);
  }
}

/** An error's message continues a sentence that begins with the file's name. */
export function readJsonFile(path: string): unknown {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error("is not a file");
  if (stats.size > MAX_BYTES) throw new Error(`is larger than the limit of ${MAX_BYTES} bytes`);
  const text = decode(readFileSync(path));
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new Error(`is not JSON: ${(error as Error).message}`);
  }
  refuseRepeatedKeys(text);
  return value;
}
