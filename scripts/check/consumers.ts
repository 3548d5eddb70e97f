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
const TOOLS = pinned("typescript");
const TOOLS_WITH_VITEST = `${TOOLS} ${pinned("vitest", "@types/node")}`;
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

function vitest(major: number, oldestNode: number): void {
  const [tarball] = pack("portproof");
  const project = exampleProject(`vitest-${major}`);
  const tools = `vitest@${major} @types/node@${oldestNode} ${TOOLS}`;
  onNode(oldestNode, () => step(`${NPM_INSTALL} "${tarball}" ${tools}`, project));
  assertNoDriver(project);
  typeCheck(project, major === 3 ? "bundler" : "nodenext");
  for (const node of NODES.filter((one) => one >= oldestNode)) {
    onNode(node, () => {
      gradeFromVitest(project);
      // The command does not load vitest, so once per Node is enough.
      if (major === 4) gradeFromCommand(project);
    });
  }
}

function tarballs(): void {
  const [root, core, adapter] = pack("portproof", "@portproof/core", "@portproof/in-memory");
  for (const [manager, install] of Object.entries({ npm: NPM_INSTALL, pnpm: PNPM_ADD })) {
    const project = exampleProject(`tarball-${manager}`);
    step(`${install} -D "${root}" ${TOOLS_WITH_VITEST}`, project);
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
    step(`${install} -D "${url}" ${TOOLS_WITH_VITEST}`, project);
    gradeBothWays(project);
  }
}

const checks: Record<string, () => void> = {
  "vitest-3": () => vitest(3, 20),
  "vitest-4": () => vitest(4, 20),
  "vitest-5": () => vitest(5, 22),
  tarballs,
  git,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(checks);
if (names.some((name) => !Object.hasOwn(checks, name))) {
  console.error(`Usage: pnpm check:consumers [${Object.keys(checks).join(" | ")}]…`);
  process.exit(2);
}
for (const name of names) checks[name]?.();
console.log(`\nPassed: ${names.join(", ")}.`);
