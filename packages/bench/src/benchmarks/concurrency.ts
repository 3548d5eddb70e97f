// Eight cases at once against one at a time, on a store whose every call takes 20 ms.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FOLDER, installBuild, portproof, vitest } from "../consumer.js";
import { atLeast, type Figure, short } from "../figure.js";
import { medianMs } from "../timing.js";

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

const GRADERS: Record<string, (subject: string) => string[]> = {
  "the command": (subject) =>
    JSON.parse(
      portproof("run", "routine-store", "--subject", `slow.js:${subject}`, "--json"),
    ).results.map((result: { case: string; status: string }) => `${result.case} ${result.status}`),
  vitest(subject) {
    const source = `
      import { describeRoutineStoreContract } from "portproof";
      import { ${subject} } from "./slow.js";
      describeRoutineStoreContract("slow", ${subject});`;
    vitest(source, "--reporter=json", "--outputFile=results.json");
    const [file] = JSON.parse(readFileSync(join(FOLDER, "results.json"), "utf8")).testResults;
    return file.assertionResults.map(
      (test: { title: string; status: string }) => `${test.title} ${test.status}`,
    );
  },
};

export async function measure(): Promise<Figure[]> {
  await installBuild();
  writeFileSync(join(FOLDER, "slow.js"), FIXTURE);
  const figures: Figure[] = [];
  for (const [name, grade] of Object.entries(GRADERS)) {
    const verdicts = new Set<string>();
    const timeOf = (subject: string): Promise<number> =>
      medianMs(1, () => verdicts.add(grade(subject).join("\n")));
    const [one, eight] = [await timeOf("one"), await timeOf("eight")];
    if (verdicts.size > 1) throw new Error(`Concurrency changes the verdicts of ${name}.`);
    const detail = `${short(one / 1000)} s, then ${short(eight / 1000)} s`;
    figures.push(atLeast(4, `speed-up of 8 cases at once in ${name}`, one / eight, detail));
  }
  return figures;
}
