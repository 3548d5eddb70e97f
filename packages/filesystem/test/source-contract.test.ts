import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describeSourceContract } from "@portproof/contracts/suites";
import { FilesystemSource } from "@portproof/filesystem";

const roots = new WeakMap();

function open({ tmpDir }) {
  // Below a hidden folder, which must not make the documents count as hidden.
  const root = join(tmpDir, ".data", "documents");
  const source = new FilesystemSource({ root });
  roots.set(source, root);
  return source;
}

function corrupt(source, { name }) {
  const root = roots.get(source);
  const file = readdirSync(root, { recursive: true }).find((path) =>
    new RegExp(`/${name}/[^/]+/document.json$`).test(path),
  );
  writeFileSync(join(root, file), readFileSync(join(root, file)).subarray(0, 40));
}

describeSourceContract("FilesystemSource", {
  create: open,
  reopen: open,
  corrupt,
  timeoutMs: 60_000,
});
