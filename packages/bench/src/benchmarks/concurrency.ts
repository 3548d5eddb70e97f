// Eight cases at once against one at a time, on a store whose every call takes 20 ms.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FOLDER, installBuild, portproof, vitest } from "../consumer.js";
import { atLeast, atMost, type Figure, short } from "../figure.js";

const FIXTURE = `
import { setTimeout as sleep } from "node:timers/promises";
import { InMemoryRoutineStore } from "portproof/in-memory";
import { intercept } from "portproof/probes";

const slow = (call, args) => Promise.all([call(args), sleep(20)]).then(([answer]) => answer);
export const fixture = (concurrency) => ({
  create: () => intercept(new InMemoryRoutineStore(), slow),
  concurrency,
});
export const one = fixture(1);
export const eight = fixture(8);`;

/** Resolves to each case with its status, in order. */
type Grade = (subject: "one" | "eight") => Promise<string[]>;

interface Run {
  seconds: number;
  verdicts: string[];
}

const GRADERS: Record<string, Grade> = {
  async "the command"(subject) {
    const json = await portproof(
      "run",
      "routine-store",
      "--subject",
      `slow.js:${subject}`,
      "--json",
    );
    return JSON.parse(json).results.map(
      (result: { case: string; status: string }) => `${result.case} ${result.status}`,
    );
  },
  async vitest(subject) {
    const source = `
      import { describeRoutineStoreContract } from "portproof";
      import { ${subject} } from "./slow.js";
      describeRoutineStoreContract("slow", ${subject});`;
    await vitest(source, "--reporter=json", "--outputFile=results.json");
    const [file] = JSON.parse(readFileSync(join(FOLDER, "results.json"), "utf8")).testResults;
    return file.assertionResults.map(
      (test: { title: string; status: string }) => `${test.title} ${test.status}`,
    );
  },
};

async function timed(grade: Grade, subject: "one" | "eight"): Promise<Run> {
  const started = performance.now();
  const verdicts = await grade(subject);
  return { seconds: (performance.now() - started) / 1000, verdicts };
}

export async function measure(): Promise<Figure[]> {
  await installBuild();
  writeFileSync(join(FOLDER, "slow.js"), FIXTURE);
  // One case at a time is nearly all waiting, so those runs can overlap.
  const serial = await Promise.all(
    Object.entries(GRADERS).map(async ([name, grade]) => ({
      name,
      grade,
      one: await timed(grade, "one"),
    })),
  );
  const figures: Figure[] = [];
  for (const { name, grade, one } of serial) {
    const eight = await timed(grade, "eight");
    const changed = one.verdicts.filter((verdict, at) => verdict !== eight.verdicts[at]);
    const times = `${short(one.seconds)} s, then ${short(eight.seconds)} s`;
    figures.push(
      atLeast(4, `speed-up of 8 cases at once in ${name}`, one.seconds / eight.seconds, times),
      atMost(0, `verdicts that change or move in ${name}`, changed.length, changed.join("; ")),
    );
  }
  return figures;
}
