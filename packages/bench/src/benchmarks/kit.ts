// Commands and test files run the built package, and are timed from the start of a process to its end.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { catalog } from "@portproof/contracts/catalog";
import { runContract } from "@portproof/kit";
import { specimensOf } from "@portproof/mutants";
import { DIST, installBuild, portproof, vitest } from "../kit/consumer.js";
import { median, medianMs, type Target } from "../target.js";

const PEER_TEST = `
import { MemorySaver } from "@langchain/langgraph-checkpoint";
import { validate } from "@langchain/langgraph-checkpoint-validation";
validate({ checkpointerName: "MemorySaver", createCheckpointer: () => new MemorySaver() });`;

const SAVER_TEST = `
import { MemorySaver } from "@langchain/langgraph-checkpoint";
import { describeCheckpointSaverContract } from "portproof";
describeCheckpointSaverContract("MemorySaver", { create: () => new MemorySaver(), knownFailures: { "SAV-15/bytes-in-writes": "it reads every write as JSON" } });`;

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

async function suiteMs(id: string): Promise<number> {
  const [contract, loaded] = await Promise.all([catalog[id]?.(), specimensOf[id]?.()]);
  if (!contract || !loaded) throw new Error(`${id} has no in-memory adapter.`);
  const { reference } = loaded.specimens;
  return medianMs(3, async () => (await runContract(contract, reference)).throwIfFailed());
}

async function slowest(how: string, timeOf: (id: string) => Promise<number>): Promise<Target> {
  const times: { id: string; ms: number }[] = [];
  for (const id of Object.keys(catalog)) times.push({ id, ms: await timeOf(id) });
  for (const { id, ms } of times) console.error(`  ${how} ${id}: ${Math.round(ms)} ms`);
  const { id, ms } = times.reduce((worst, one) => (one.ms > worst.ms ? one : worst));
  return under(2, `${how}, on the slowest of ${times.length} contracts (${id})`, ms);
}

/** Both kits on one saver, a store of ours that is like a saver, and Source, which is our largest. */
async function besideThePeer(): Promise<Target[]> {
  const files = [PEER_TEST, SAVER_TEST, SESSION_TEST, SOURCE_TEST];
  const times = files.map((): number[] => []);
  for (let round = 0; round < 7; round++) {
    for (const [at, file] of files.entries())
      times[at]?.push(await medianMs(1, () => vitest(file)));
  }
  const [peer = 0, saver = 0, session = 0, source = 0] = times.map((some) => median(some) / 1000);
  const ours = { "checkpoint-saver": saver, "session-store": session, source };
  return Object.entries(ours).map(([name, measured]) => ({
    name: `a vitest file of the ${name} contract`,
    measured,
    target: `under the LangGraph validation kit's ${peer.toFixed(2)} s`,
    met: measured < peer,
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
  return [
    under(0.4, "portproof list", await medianMs(9, () => portproof("list"))),
    await slowest("runContract", suiteMs),
    await slowest("portproof run", (id) => medianMs(3, () => portproof("run", id))),
    under(20, "portproof run all", await medianMs(3, () => portproof("run", "all"))),
    ...(await besideThePeer()),
    otherContractsLoaded(),
  ];
}
