import type { MarkdownAccess, MarkdownPart, ReaderWriterFixture } from "@portproof/contracts";
import type { BundleEntry, SourceDocument } from "@portproof/core";
import {
  agentsMdReader,
  agentsMdWriter,
  skillReader,
  skillWriter,
  soulReader,
  soulWriter,
} from "@portproof/runtime";

export function entry(path: string, content: string | Uint8Array, executable = false): BundleEntry {
  return { path, bytes: Buffer.from(content), executable };
}

/** For the Markdown file that is the whole `spec`, or else is `spec[key]`. */
function markdownAt(file: string, key?: string): MarkdownAccess {
  return {
    file,
    get: ({ spec }) => (key ? spec[key] : spec) as MarkdownPart,
    set: (doc, part) => ({ ...doc, spec: key ? { ...doc.spec, [key]: part } : { ...part } }),
  };
}

function editsOf({ get, set }: MarkdownAccess): ReaderWriterFixture["edits"] {
  const withKey =
    (key: string, value: unknown) =>
    (doc: SourceDocument): SourceDocument =>
      set(doc, { ...get(doc), frontmatter: { ...get(doc).frontmatter, [key]: value } });
  return [
    withKey("description", "Edited: with a colon"),
    withKey("license", undefined),
    (doc) => set(doc, { ...get(doc), body: "Edited.\n" }),
  ];
}

const MARKDOWN = {
  frontmatter: {
    name: "tides",
    description: "Reads tide tables.",
    license: "MIT",
    metadata: { version: "1.0" },
    beta: false,
  },
  body: "\n# Tides\n\nAsk for the harbour.\n",
};
const HAND_WRITTEN = "---\r\n# Reviewed\r\ndescription: 'Knots'\r\nname: knots\r\n---\r\nTie it.";
const RESOURCES = [
  entry("assets/rope.png", Uint8Array.of(0x89, 0xff, 0)),
  entry("scripts/tie.sh", "#!/bin/sh\n", true),
];

function sample(apiVersion: string, kind: string, spec: SourceDocument["spec"]): SourceDocument {
  return { apiVersion, kind, metadata: { name: "tides" }, spec };
}

export const skillFixture: ReaderWriterFixture = {
  name: "Agent Skills",
  create: () => ({ reader: skillReader, writer: skillWriter }),
  capabilities: { byteExact: true },
  samples: [sample("agentskills.io/v1", "Skill", MARKDOWN)],
  edits: editsOf(markdownAt("SKILL.md")),
  bundles: [{ name: "knots", entries: [entry("SKILL.md", HAND_WRITTEN), ...RESOURCES] }],
  otherReaders: [agentsMdReader, soulReader],
  markdown: markdownAt("SKILL.md"),
};

export const agentsMdFixture: ReaderWriterFixture = {
  name: "AGENTS.md",
  create: () => ({ reader: agentsMdReader, writer: agentsMdWriter }),
  capabilities: { byteExact: true },
  samples: [MARKDOWN, { frontmatter: {}, body: "---\na: b\n---\n" }].map((spec) =>
    sample("agents.md/v1", "AgentDefinition", spec),
  ),
  edits: editsOf(markdownAt("AGENTS.md")),
  bundles: [{ name: "knots", entries: [entry("AGENTS.md", HAND_WRITTEN)] }],
  otherReaders: [skillReader, soulReader],
  markdown: markdownAt("AGENTS.md"),
};

export const soulFixture: ReaderWriterFixture = {
  name: "soulspec",
  create: () => ({ reader: soulReader, writer: soulWriter }),
  capabilities: { byteExact: true },
  samples: [
    sample("soulspec.org/v1", "Soul", {
      manifest: { name: "tides" },
      soul: MARKDOWN,
      style: { frontmatter: {}, body: "" },
    }),
  ],
  edits: [
    ...editsOf(markdownAt("SOUL.md", "soul")),
    (doc) => ({
      ...doc,
      spec: { ...doc.spec, manifest: { ...(doc.spec.manifest as object), version: "2.0.0" } },
    }),
    (doc) => ({ ...doc, spec: { ...doc.spec, style: undefined } }),
  ],
  bundles: [
    {
      name: "knots",
      entries: [
        entry("SOUL.md", HAND_WRITTEN),
        entry("soul.json", '{"name":  "knots"}'),
        ...RESOURCES,
      ],
    },
  ],
  otherReaders: [skillReader, agentsMdReader],
  markdown: markdownAt("SOUL.md", "soul"),
};
