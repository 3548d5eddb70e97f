import { readFileSync, statSync } from "node:fs";
import { decodeFile } from "@portproof/core/internal";
import { type JSONVisitor, printParseErrorCode, visit } from "jsonc-parser";

const MAX_BYTES = 8 * 1024 * 1024;
const MAX_DEPTH = 32;

/** JSON.parse keeps the last of two equal keys, which would drop an expectation in silence. */
function requireStrictJson(text: string): void {
  const open: Set<string>[] = [];
  const enter = (): void => {
    if (open.push(new Set()) > MAX_DEPTH)
      throw new Error(`nests deeper than the limit of ${MAX_DEPTH}`);
  };
  const leave = (): void => void open.pop();
  const visitor: JSONVisitor = {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onObjectProperty(key, _offset, _length, line) {
      if (open.at(-1)?.has(key))
        throw new Error(`repeats the key ${JSON.stringify(key)} on line ${line + 1}`);
      open.at(-1)?.add(key);
    },
    onError(code, _offset, _length, line) {
      const cause = printParseErrorCode(code).replace(/\B(?=[A-Z])/g, " ");
      throw new Error(`is not JSON: ${cause.toLowerCase()} on line ${line + 1}`);
    },
  };
  visit(text, visitor, { disallowComments: true });
}

/** An error's message continues a sentence that begins with the file's name. */
export function readJsonFile(path: string): unknown {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error("is not a file");
  if (stats.size > MAX_BYTES) throw new Error(`is larger than the limit of ${MAX_BYTES} bytes`);
  const bytes = readFileSync(path);
  let text: string;
  try {
    text = decodeFile(bytes);
  } catch {
    throw new Error("is not valid text. Save it as UTF-8");
  }
  requireStrictJson(text);
  return JSON.parse(text);
}
