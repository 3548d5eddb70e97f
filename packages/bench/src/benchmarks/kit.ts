// Wall times of the built package, each from the start of a process to its end.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, installBuild, portproof, vitest } from "../kit/consumer.js";
import { median, medianMs, type Target } from "../target.js";

const PEER_TEST = `
import { MemorySaver } from "@langchain/langgraph-checkpoint";
import { validate } from "@langchain/langgraph-checkpoint-validation";
validate({ checkpointerName: "MemorySaver", createCheckpointer: () => new MemorySaver() });`;

const testOf = (port: string, adapter: string): string => `
import { describe${port}Contract } from "portproof";
import { ${adapter} } from "portproof/in-memory";
describe${port}Contract("${adapter}", { create: () => new ${adapter}() });`;

const SESSION_TEST = testOf("SessionStore", "InMemorySessionStore");
const SOURCE_TEST = testOf("Source", "InMemorySource");

const PRINT_LOADED_FILES = `
import { Session } from "node:inspector";
afterAll(() => {
  const session = new Session();
  session.connect();
  session.on("Debugger.scriptParsed", ({ params }) => process.stdout.write(params.url + "\\n"));
  session.post("Debugger.enable");
  session.disconnect();
});`;

function under(limit: number, name: string, milliseconds: number): Target {
  const measured = milliseconds / 1000;
  return { name, measured, target: `under ${limit} s`, met: measured < limit };
}

async function slowestContract(ids: string[]): Promise<Target> {
  const times: { id: string; ms: number }[] = [];
  for (const id of ids) times.push({ id, ms: await medianMs(3, () => portproof("run", id)) });
  times.sort((a, b) => b.ms - a.ms);
  for (const { id, ms } of times) console.error(`  run ${id}: ${Math.round(ms)} ms`);
  const [{ id, ms }] = times as [(typeof times)[number]];
  return under(2, `portproof run, on the slowest of ${ids.length} contracts (${id})`, ms);
}

async function besideThePeer(): Promise<Target[]> {
  const files = { peer: PEER_TEST, "session-store": SESSION_TEST, source: SOURCE_TEST };
  const times: Record<string, number[]> = { peer: [], "session-store": [], source: [] };
  for (let round = 0; round < 3; round++) {
    for (const [name, file] of Object.entries(files)) {
      times[name]?.push(await medianMs(1, () => vitest(file)));
    }
  }
  const seconds = (name: string): number => median(times[name] ?? []) / 1000;
  return ["session-store", "source"].map((name) => ({
    name: `a vitest file of the ${name} contract`,
    measured: seconds(name),
    target: `under the LangGraph validation kit's ${seconds("peer").toFixed(2)} s`,
    met: seconds(name) < seconds("peer"),
  }));
}

function otherContractsLoaded(): Target {
  const loaded = vitest(SESSION_TEST + PRINT_LOADED_FILES);
  const contractsIn = (files: string[]): number =>
    files.flatMap(
      (file) => readFileSync(join(DIST, file), "utf8").match(/= defineContract\(/g) ?? [],
    ).length;
  const files = readdirSync(DIST).filter((file) => loaded.includes(`portproof/dist/${file}\n`));
  const measured = contractsIn(files) - 1;
  return {
    name: "other contracts that one suite's test file loads",
    measured,
    target: "0",
    met: measured === 0,
  };
}

export async function measure(): Promise<Target[]> {
  installBuild();
  const { contracts } = JSON.parse(portproof("list", "--json")) as { contracts: { id: string }[] };
  return [
    under(0.4, "portproof list", await medianMs(9, () => portproof("list"))),
    await slowestContract(contracts.map(({ id }) => id)),
    under(20, "portproof run all", await medianMs(3, () => portproof("run", "all"))),
    ...(await besideThePeer()),
    otherContractsLoaded(),
  ];
}
