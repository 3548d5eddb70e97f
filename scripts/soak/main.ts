import { randomInt } from "node:crypto";
import { Command, InvalidArgumentError } from "commander";
import { soak } from "./soak.js";
import type { SoakSettings } from "./supervisor.js";

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

const command: Command = new Command("pnpm soak")
  .description(
    "Drives paid calls through the Postgres stores at DATABASE_URL while workers are killed and connections cut.",
  )
  .option("--calls <n>", "how many calls", wholeNumber(1, 1_000_000), 1000)
  .option("--workers <n>", "how many worker processes", wholeNumber(1, 16), 4)
  .option(
    "--seed <n>",
    "seeds the usage and the faults, but not the timing (default: random)",
    wholeNumber(0, 2 ** 31),
  )
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse();

const url =
  process.env.DATABASE_URL || command.error("Set DATABASE_URL: the soak needs a real server.");
const given = command.opts<Omit<SoakSettings, "seed"> & { seed?: number }>();
const settings = { ...given, seed: given.seed ?? randomInt(2 ** 31) };
console.log(`${settings.calls} calls in ${settings.workers} workers, seed ${settings.seed}`);

try {
  const { kills, cuts, states, charged, problems } = await soak(url, settings);
  console.log(`${kills} workers killed, ${cuts} connections cut`);
  console.log(
    Object.entries(states)
      .map(([state, count]) => `${count} ${state}`)
      .join(", "),
  );
  console.log(`${charged} micro-units charged`);
  for (const problem of problems) console.log(`FAILED: ${problem}`);
  if (problems.length > 0) process.exitCode = 1;
  else
    console.log(
      "No call was dispatched twice, known usage was charged once, and the totals add up.",
    );
} catch (error) {
  console.error(`The soak did not finish: ${(error as Error).message}`);
  process.exitCode = 1;
}
