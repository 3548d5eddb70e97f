import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import fc from "fast-check";

/** A fuzz command: tries the properties in turn, as `--seconds` and `--seed` say. */
export function fuzz(properties: Record<string, fc.IProperty<unknown>>): void {
  const { values } = parseArgs({
    options: { seconds: { type: "string" }, seed: { type: "string" } },
  });
  const seconds = Number(values.seconds ?? 60);
  const seed = Number(values.seed ?? randomInt(2 ** 31));
  if (!(seconds > 0) || !Number.isInteger(seed)) {
    console.error("--seconds takes a positive number, and --seed an integer.");
    process.exit(2);
  }

  console.log(`seed ${seed}`);
  const all = Object.entries(properties);
  for (const [name, property] of all) {
    const until = performance.now() + (seconds * 1_000) / all.length;
    let [runs, failure] = [0, ""];
    // In rounds, so that the time limit never cuts the shrinking of a failure short.
    for (let round = 0; !failure && performance.now() < until; round++) {
      const result = fc.check(property, { seed: seed + round, numRuns: 200 });
      runs += result.numRuns;
      if (result.failed) failure = `${fc.defaultReportMessage(result)}\n${result.errorInstance}`;
    }
    console.log(failure ? `FAILED ${name}\n${failure}` : `passed ${name} (${runs} inputs)`);
    if (failure) process.exitCode = 1;
  }
}
