// Proves docs/install.md: each supported vitest and Node, and each route with npm and with pnpm.
import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  assertNoDriver,
  emptyProject,
  exampleProject,
  gradeFromCommand,
  gradeFromVitest,
  NPM_INSTALL,
  pack,
  pinned,
  scratch,
  typeCheck,
} from "./consumer.js";
import { step } from "./shell.js";

const NODES = [20, 22, 24];
const OLDEST_NODE_BY_VITEST = { 3: 20, 4: 20, 5: 22 };
const TOOLS = pinned("minisearch", "typescript", "@types/node");
const PNPM_ADD = "pnpm add --prefer-offline";

// Any attempt to build a native addon now fails, even if a prebuilt or a cached one would serve.
Object.assign(process.env, {
  npm_config_build_from_source: "true",
  npm_config_side_effects_cache: "false",
  CC: "false",
  CXX: "false",
});

function onNode(major: number, work: () => void): void {
  const prefix = join(scratch, `node-${major}`);
  step(
    `test -d "${prefix}" || micromamba create -qy -p "${prefix}" -c conda-forge nodejs=${major}`,
  );
  const { PATH } = process.env;
  process.env.PATH = join(prefix, "bin") + delimiter + PATH;
  step(`node --version | grep '^v${major}\\.'`);
  work();
  process.env.PATH = PATH;
}

function gradeBothWays(project: string): void {
  assertNoDriver(project);
  gradeFromVitest(project);
  gradeFromCommand(project);
  typeCheck(project);
}

function versions(): void {
  const [tarball] = pack("portproof");
  for (const [vitest, oldestNode] of Object.entries(OLDEST_NODE_BY_VITEST)) {
    const project = exampleProject(`vitest-${vitest}`);
    onNode(oldestNode, () =>
      step(`${NPM_INSTALL} "${tarball}" vitest@${vitest} ${TOOLS}`, project),
    );
    assertNoDriver(project);
    typeCheck(project, vitest === "3" ? "bundler" : "nodenext");
    for (const node of NODES.filter((major) => major >= oldestNode)) {
      onNode(node, () => {
        gradeFromVitest(project);
        if (vitest === "4") gradeFromCommand(project);
      });
    }
  }
}

function tarballs(): void {
  const [root, core, adapter] = pack("portproof", "@portproof/core", "@portproof/in-memory");
  for (const [manager, install] of Object.entries({ npm: NPM_INSTALL, pnpm: PNPM_ADD })) {
    const project = exampleProject(`tarball-${manager}`);
    step(`${install} -D "${root}" ${pinned("vitest")} ${TOOLS}`, project);
    gradeBothWays(project);
  }
  const product = emptyProject("product-pnpm");
  const settings = `overrides:\n  "@portproof/core": "file:${core}"\n`;
  writeFileSync(join(product, "pnpm-workspace.yaml"), settings);
  step(`${PNPM_ADD} "${core}" "${adapter}"`, product);
  step(`node --input-type=module -e 'import "@portproof/in-memory"'`, product);
}

/** Installs the last commit, without what is not yet committed. */
function git(): void {
  const commit = execSync("git rev-parse HEAD", { encoding: "utf8" }).trim();
  const url = `git+${pathToFileURL(process.cwd())}#${commit}`;
  for (const [manager, install] of Object.entries({ npm: NPM_INSTALL, pnpm: PNPM_ADD })) {
    const project = exampleProject(`git-${manager}`);
    const settings = `onlyBuiltDependencies:\n  - "portproof@${url}"\n`;
    if (manager === "pnpm") writeFileSync(join(project, "pnpm-workspace.yaml"), settings);
    step(`${install} -D "${url}" ${pinned("vitest")} ${TOOLS}`, project);
    gradeBothWays(project);
  }
}

const checks: Record<string, () => void> = { versions, tarballs, git };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(checks);
if (names.some((name) => !Object.hasOwn(checks, name))) {
  console.error(`Usage: pnpm check:consumers [${Object.keys(checks).join(" | ")}]…`);
  process.exit(2);
}
for (const name of names) checks[name]?.();
console.log(`\nPassed: ${names.join(", ")}.`);
