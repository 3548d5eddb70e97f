// Builds the scoped package in the working directory, for `pnpm pack`, which adds the licence.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { defineConfig } from "tsup";
import { writeDeclarations } from "./declarations.js";

const { name, description, exports } = JSON.parse(readFileSync("package.json", "utf8")) as {
  name: string;
  description: string;
  exports: Record<string, string>;
};

const entry = Object.fromEntries(
  Object.entries(exports).map(([subpath, source]) => [subpath.slice(2) || "index", source]),
);

const readme = `# ${name}

${description}.

This is one part of portproof, a set of conformance kits for AI-agent infrastructure. The package
\`portproof\` holds every part, this one as \`${name.slice(1)}\`, and the manual in its \`docs\` folder.
Start with \`docs/install.md\`.

ESM only, for Node 20 or later. Licensed under [Apache-2.0](LICENSE); see also [NOTICE.md](NOTICE.md).
`;

export default defineConfig({
  entry,
  async onSuccess() {
    writeDeclarations(entry, "src");
    writeFileSync("README.md", readme);
    copyFileSync("../../NOTICE.md", "NOTICE.md");
  },
  // The proxy is copied into postgres/testing, so that a product never installs the probes.
  external: [/^@portproof\/(?!probes\/proxy)/],
  tsconfig: "../../tsconfig.base.json",
  format: "esm",
  target: "node20",
  removeNodeProtocol: false,
  clean: true,
  silent: true,
});
