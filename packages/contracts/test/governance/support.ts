import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { governanceVectorFiles } from "@portproof/contracts";
import { onTestFinished } from "vitest";

export const world = JSON.parse(governanceVectorFiles()["worlds/reference.json"]);

export const usage = {
  op: "request",
  principal: "engineer",
  text: "usage",
  dataset: "meter-readings",
  capability: "summarize_usage",
};

/** A folder of these files. What is not text or bytes is written as JSON. */
export function folderOf(files) {
  const root = mkdtempSync(join(tmpdir(), "governance-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    const raw = typeof content === "string" || Buffer.isBuffer(content);
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), raw ? content : JSON.stringify(content));
  }
  return root;
}
