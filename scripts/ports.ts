// Writes every list of ports from their folders: `npx tsx scripts/ports.ts`.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PACKAGES = fileURLToPath(new URL("../packages", import.meta.url));

/** A line for each folder of the package's source that holds this file. */
function each(name: string, file: string, line: (id: string) => string): string {
  const source = join(PACKAGES, name, "src");
  const ids = readdirSync(source).filter((id) => existsSync(join(source, id, file)));
  return ids.sort().map(line).join("\n");
}

const exporting = (module: string) => (id: string) => `export * from "./${id}/${module}.js";`;
const loading = (module: string) => (id: string) =>
  `"${id}": () => import("./${id}/${module}.js"),`;

function loadingContract(id: string): string {
  const name = `${id}-contract`.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  return `"${id}": async () => (await import("./${id}/contract.js")).${name},`;
}

const lists = {
  "core/src/index.ts": each("core", "index.ts", exporting("index")),
  "in-memory/src/index.ts": each("in-memory", "index.ts", exporting("index")),
  "contracts/src/index.ts": each("contracts", "contract.ts", exporting("index")),
  "contracts/src/suites.ts": each("contracts", "suite.ts", exporting("suite")),
  "contracts/src/catalog.ts": `import type { AnyContract } from "@portproof/kit";

    /** Every contract by id. Each loads only when it is asked for. */
    export const catalog: Readonly<Record<string, () => Promise<AnyContract>>> = {
      ${each("contracts", "contract.ts", loadingContract)}
    };`,
  "mutants/src/index.ts": `import type { AnyShape } from "@portproof/kit";
    import type { Skeleton, SkeletonPart } from "./shared/skeletons.js";
    import type { Specimens } from "./shared/specimens.js";

    export type { Skeleton, SkeletonPart, Specimens };

    type ById<Module> = Readonly<Record<string, () => Promise<Module>>>;

    /** The specimens of every contract. Each set loads only when it is asked for. */
    export const specimensOf: ById<{ specimens: Specimens<AnyShape> }> = {
      ${each("contracts", "contract.ts", loading("index"))}
    };

    /** For the contracts whose skeleton does not follow from their id. */
    export const skeletons: ById<{ skeleton: Skeleton }> = {
      ${each("mutants", "skeleton.ts", loading("skeleton"))}
    };`,
};

for (const [path, text] of Object.entries(lists)) {
  writeFileSync(join(PACKAGES, path), `// Written by scripts/ports.ts.\n\n${text}\n`);
}
execFileSync("npx", ["biome", "check", "--write", ...Object.keys(lists)], { cwd: PACKAGES });
