import { type Contract, defineContract } from "@portproof/kit";
import { z } from "zod";
import { flag } from "../shared/flag.js";
import * as fixpoint from "./fixpoint-rules.js";
import * as reading from "./markdown-read-rules.js";
import * as writing from "./markdown-write-rules.js";
import * as pair from "./pair-rules.js";
import type { ReaderWriterShape } from "./shape.js";

export const readerWriterContract: Contract<ReaderWriterShape> = defineContract<ReaderWriterShape>({
  id: "reader-writer",
  title: "A file format's reader and writer, as a pair",
  capabilities: z.object({
    byteExact: flag("An unedited bundle is written back exactly as it was read."),
  }),
  members: {
    samples: { required: true, about: "Documents that the writer can write from nothing." },
    edits: {
      required: true,
      about: "Functions that each get a copy of a document and return it changed.",
    },
    bundles: {
      about: "Real bundles, `{ name, entries }`, with only the files that the format owns.",
    },
    otherReaders: { about: "The readers that are registered beside this one." },
    markdown: {
      about:
        "`{ file, get(doc), set(doc, part) }` reaches the `{ frontmatter, body }` of one Markdown file of the first sample.",
    },
  },
  validate(fixture) {
    const empty = (["samples", "edits", "bundles"] as const).find(
      (member) =>
        fixture[member] !== undefined &&
        !(Array.isArray(fixture[member]) && fixture[member].length > 0),
    );
    return empty && `The fixture's ${empty} must be a list of at least one.`;
  },
  rules: [
    pair.validEntries,
    pair.pure,
    pair.claims,
    pair.detection,
    pair.readsBack,
    fixpoint.fromSamples,
    fixpoint.fromBundles,
    fixpoint.editsSurvive,
    fixpoint.byteExact,
    fixpoint.otherFilesStay,
    reading.delimiters,
    reading.yamlValues,
    reading.brokenFiles,
    writing.anyStyle,
    writing.smallEdits,
    writing.nothingDerived,
  ],
});
