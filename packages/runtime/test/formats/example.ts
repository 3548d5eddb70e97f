import { join } from "node:path";
import { composePrompt, scan, skillReader, skillWriter, writeBundle } from "@portproof/runtime";

export async function relicenseAndCompose(root: string): Promise<string> {
  const docs = [];
  for await (const found of scan(root)) {
    if (!found.doc) continue; // Refused: `found.diagnostics` says why.
    docs.push(found.doc);
    if (found.path !== "skills/tide-tables") continue;
    const { doc, entries } = skillReader.read({ name: "tide-tables", entries: found.entries });
    doc.spec.frontmatter = { ...doc.spec.frontmatter, license: "MIT" };
    await writeBundle(join(root, found.path), skillWriter.serialize(doc, entries), entries);
  }
  return composePrompt(docs, { soul: "harbour-pilot", skills: ["tide-tables"] });
}
