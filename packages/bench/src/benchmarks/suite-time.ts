// The released contracts on their in-memory adapters, on today's code and on that of the release.
// The two take turns, contract by contract, so that other load falls on both alike.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { checkOutRelease } from "../../../../scripts/released.js";
import { against, type Figure, short } from "../figure.js";

const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));

// It runs in either tree, whose tsconfig.json says where the packages are.
const PROGRAM = `
import { createInterface } from "node:readline";
import { catalog } from "@portproof/contracts/catalog";
import { runContract } from "@portproof/kit";
import { specimensOf } from "@portproof/mutants";
console.log(JSON.stringify(Object.keys(catalog)));
for await (const id of createInterface({ input: process.stdin })) {
  const [contract, { specimens }] = await Promise.all([catalog[id](), specimensOf[id]()]);
  const started = performance.now();
  (await runContract(contract, specimens.reference)).throwIfFailed();
  console.log((performance.now() - started) / 1000);
}`;

interface Tree {
  contracts: string[];
  secondsOf(contract: string): Promise<number>;
  stop(): void;
}

async function start(cwd: string): Promise<Tree> {
  const args = ["--import", "tsx", "--input-type=module", "--eval", PROGRAM];
  const child = spawn(process.execPath, args, { cwd, stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function answer<T>(): Promise<T> {
    const { done, value } = await lines.next();
    if (done) throw new Error(`The suites in ${cwd} ended early.`);
    return JSON.parse(value);
  }
  return {
    contracts: await answer(),
    secondsOf(contract) {
      child.stdin.write(`${contract}\n`);
      return answer();
    },
    stop: () => child.kill(),
  };
}

export async function measure(): Promise<Figure[]> {
  const trees: Tree[] = [];
  try {
    for (const cwd of [ROOT, checkOutRelease()]) trees.push(await start(cwd));
    const [today, release] = trees as [Tree, Tree];
    const totals: [number, number] = [0, 0];
    for (const id of release.contracts) {
      const [now, before] = [await today.secondsOf(id), await release.secondsOf(id)];
      console.error(`  ${id}: ${short(now)} s, and ${short(before)} s in the release`);
      totals[0] += now;
      totals[1] += before;
    }
    return [against("the release", `${release.contracts.length} contracts`, totals, "s")];
  } finally {
    for (const tree of trees) tree.stop();
  }
}
