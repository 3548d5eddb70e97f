import { isDeepStrictEqual } from "node:util";
import type { BundleEntry, FormatDiagnostic, SourceDocument } from "@portproof/core";
import { MARKET_READERS, MARKET_WRITERS, type ScannedBundle } from "@portproof/runtime";

type Data = Record<string, unknown>;

const TRIAL = "x-portproof-trial";

/** The readable parts of a document: each Markdown file, and each frontmatter or manifest. */
function partsOf({ kind, spec }: SourceDocument): { files: Data[]; mappings: Data[] } {
  const { manifest, ...parts } = spec;
  const files = (kind === "Soul" ? Object.values(parts) : [spec]) as Data[];
  const mappings = [manifest, ...files.map(({ frontmatter }) => frontmatter)] as Data[];
  // Filling an empty part adds delimiters or a line end, which emptying it need not take away.
  return {
    files: files.filter(({ body }) => body),
    mappings: mappings.filter((data) => Object.keys(data ?? {}).length > 0),
  };
}

function addText(doc: SourceDocument): void {
  const { files, mappings } = partsOf(doc);
  for (const file of files) file.body += TRIAL;
  for (const data of mappings) data[TRIAL] = "added: yes";
}

function replaceValues(doc: SourceDocument): void {
  for (const data of partsOf(doc).mappings) for (const key of Object.keys(data)) data[key] = TRIAL;
}

/** The document goes through JSON, as it would through a Source. */
function copyOf(doc: SourceDocument): SourceDocument {
  return JSON.parse(JSON.stringify(doc));
}

function write(doc: SourceDocument, base: BundleEntry[]): BundleEntry[] {
  return MARKET_WRITERS.find((one) => one.canWrite(doc))?.serialize(doc, base) ?? [];
}

function readsAs({ metadata: { name }, spec }: SourceDocument, entries: BundleEntry[]): boolean {
  const reader = MARKET_READERS.find((one) => one.detect({ name, entries }));
  return isDeepStrictEqual(reader?.read({ name, entries }).doc.spec, spec);
}

function firstChanged(before: BundleEntry[], after: BundleEntry[]): string | undefined {
  const isSame = (a: BundleEntry, b: BundleEntry | undefined): boolean =>
    a.path === b?.path && a.executable === b.executable && Buffer.compare(a.bytes, b.bytes) === 0;
  return (before.find((entry, at) => !isSame(entry, after[at])) ?? after[before.length])?.path;
}

/**
 * Why a bundle does not come back, if it does not. A writer hands an unchanged document's files
 * back, so each bundle is also edited, read again, and edited back.
 */
export function writeBackFault({ doc, entries }: ScannedBundle): FormatDiagnostic | undefined {
  const fault = (file: string, message: string): FormatDiagnostic => ({
    code: "not_identical",
    file,
    message,
  });
  try {
    const unedited = firstChanged(entries, write(copyOf(doc), entries));
    if (unedited) return fault(unedited, "It does not write back as it was read.");
    for (const edit of [addText, replaceValues]) {
      const edited = copyOf(doc);
      edit(edited);
      const written = write(edited, entries);
      if (!readsAs(edited, written))
        return fault(".", "An edit does not read back as it was made.");
      // A replaced value has lost its quoting for good, so only an addition is undone.
      const changed = edit === addText && firstChanged(entries, write(doc, written));
      if (changed) return fault(changed, "It differs after an edit is made and undone.");
    }
    return undefined;
  } catch (error) {
    return fault(".", `It cannot be written: ${(error as Error).message}`);
  }
}
