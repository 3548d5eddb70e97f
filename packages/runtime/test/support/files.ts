import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The bytes of every file under a folder, logs included. */
export function bytesIn(folder: string): Buffer {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((one) =>
    one.isFile(),
  );
  return Buffer.concat(files.map(({ parentPath, name }) => readFileSync(join(parentPath, name))));
}
