import type { readerWriterContract } from "@portproof/contracts";
import type { Variant } from "@portproof/kit";
import type { ShapeOf } from "../shared/specimens.js";
import { read, serialize, skillPair } from "./faults.js";
import { agentsMdFixture, entry, soulFixture } from "./fixtures.js";

const TYPE = { apiVersion: "notes.example/v1", kind: "Note" };

export const variants: Variant<ShapeOf<typeof readerWriterContract>>[] = [
  { name: "agents-md", fixture: agentsMdFixture },
  { name: "soulspec", fixture: soulFixture },
  {
    name: "own-codes-and-order",
    fixture: skillPair({
      read(bundle) {
        const { doc, entries, diagnostics } = read(bundle);
        return {
          doc: { ...doc, metadata: { ...doc.metadata, format: "skill" } },
          entries: entries.toReversed(),
          diagnostics: diagnostics.map(({ code, file }) => ({
            code: `E_${code}`,
            file,
            message: "",
          })),
        };
      },
      serialize: (doc, base) =>
        serialize(doc, base)
          .map((one) => ({ ...one, bytes: new Uint8Array(one.bytes) }))
          .reverse(),
    }),
  },
  {
    // Not byte-exact, and no Markdown: it tidies its file on the first write, and adds a default.
    name: "tidying-json",
    fixture: {
      create: () => ({
        reader: {
          detect: ({ entries }) => entries.some(({ path }) => path === "note.json"),
          read({ name, entries }) {
            const owned = entries.filter(({ path }) => path === "note.json");
            const spec = {
              pinned: false,
              ...JSON.parse(new TextDecoder().decode(owned[0]?.bytes)),
            };
            return { doc: { ...TYPE, metadata: { name }, spec }, entries: owned, diagnostics: [] };
          },
        },
        writer: {
          canWrite: ({ apiVersion, kind }) => apiVersion === TYPE.apiVersion && kind === TYPE.kind,
          serialize: ({ spec }) => [
            entry(
              "note.json",
              JSON.stringify({ pinned: false, ...spec, text: `${spec.text}`.trim() }),
            ),
          ],
        },
      }),
      samples: [{ ...TYPE, metadata: { name: "milk" }, spec: { text: " Buy milk.\n" } }],
      edits: [(doc) => ({ ...doc, spec: { ...doc.spec, text: "Buy tea. " } })],
      bundles: [{ name: "old", entries: [entry("note.json", '{\n  "text": "Old "\n}\n')] }],
    },
  },
];
