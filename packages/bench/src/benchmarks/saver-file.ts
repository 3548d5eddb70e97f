// A vitest file on MemorySaver, from start to exit: our built package against LangGraph's own kit.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, installBuild, vitest } from "../consumer.js";
import { against, atMost, type Figure } from "../figure.js";
import { median, medianMs } from "../timing.js";

const ROUNDS = 5;

const PEER_TEST = `
import { MemorySaver } from "@langchain/langgraph-checkpoint";
import { validate } from "@langchain/langgraph-checkpoint-validation";
validate({ checkpointerName: "MemorySaver", createCheckpointer: () => new MemorySaver() });`;

const OUR_TEST = `
import { MemorySaver } from "@langchain/langgraph-checkpoint";
import { describeCheckpointSaverContract } from "portproof";
describeCheckpointSaverContract("MemorySaver", { create: () => new MemorySaver(), knownFailures: { "SAV-15/bytes-in-writes": "it reads every write as JSON" } });`;

const PRINT_LOADED_FILES = `
import { Session } from "node:inspector";
afterAll(() => {
  const session = new Session();
  session.connect();
  session.on("Debugger.scriptParsed", ({ params }) => process.stdout.write(params.url + "\\n"));
  session.post("Debugger.enable");
  session.disconnect();
});`;

async function contractsLoaded(): Promise<number> {
  const loaded = await vitest(OUR_TEST + PRINT_LOADED_FILES);
  const contracts = readdirSync(DIST)
    .filter((file) => loaded.includes(`portproof/dist/${file}\n`))
    .flatMap((file) => readFileSync(join(DIST, file), "utf8").match(/= defineContract\(/g) ?? []);
  if (contracts.length === 0) throw new Error("No contract was seen among the loaded files.");
  return contracts.length;
}

export async function measure(): Promise<Figure[]> {
  await installBuild();
  const loaded = atMost(1, "contracts that the file loads", await contractsLoaded());
  const [ours, theirs]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await medianMs(1, () => vitest(OUR_TEST)));
    theirs.push(await medianMs(1, () => vitest(PEER_TEST)));
  }
  return [against("LangGraph's kit", "time", [median(ours), median(theirs)], "ms"), loaded];
}
