// Shows one pair's bug on one version, and grades that version, in a process of its own.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { pathToFileURL } from "node:url";
import { catalog } from "@portproof/contracts/catalog";
import { type AnyContract, runContract, type Status } from "@portproof/kit";
import type { Pair, Side } from "./pair.js";
import { pairs } from "./pairs/index.js";

export interface Job {
  id: string;
  version: string;
  folder: string;
  url: string;
  /** The cases of each run. `null` is the whole contract. */
  runs: (string[] | null)[];
}

export interface Observed {
  shown: string;
  runs: { case: string; status: Status; message?: string | undefined }[][];
}

// Whatever an adapter makes of its options, nothing goes to a real service.
const realFetch = globalThis.fetch;
globalThis.fetch = async (input, init) => {
  const { hostname } = new URL(input instanceof Request ? input.url : input);
  if (hostname !== "127.0.0.1") throw new Error(`Refused a request to ${hostname}`);
  return realFetch(input, init);
};

const { id, version, folder, url, runs }: Job = JSON.parse(process.argv[2] as string);
const { family, show } = pairs.find((pair) => pair.id === id) as Pair;
const tmpDir = mkdtempSync(`${tmpdir()}/portproof-replay-`);
process.on("exit", () => rmSync(tmpDir, { recursive: true, force: true }));
const { load } = await import(pathToFileURL(`${folder}/load.mjs`).href);
const side: Side = { version, load, url, tmpDir };

const shown = await show(side).then(
  (answer) => JSON.stringify(answer) ?? "undefined",
  (error: unknown) => `throws ${error}`,
);
const observed: Observed = { shown, runs: [] };
// So that a crash in the cases does not pass for a bug that no longer shows.
await new Promise((sent) => process.send?.(observed, sent));
for (const rules of runs) {
  const contract = (await catalog[family.contract]?.()) as AnyContract;
  const fixture = { timeoutMs: 30_000, ...(await family.fixture(side)) };
  const { results } = await runContract(contract, fixture as never, rules ? { rules } : {});
  observed.runs.push(
    results.map(({ case: id, status, message }) => ({ case: id, status, message })),
  );
}
// Some drivers keep the process alive.
process.send?.(observed, () => process.exit(0));
