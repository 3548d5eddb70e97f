// Shows one subject's findings on the adapter alone, in a process that no suite has touched.
import { exitWith } from "./reports.js";
import { loadSubject } from "./subject.js";

const { findings } = await loadSubject(process.argv[2] as string);
const problems: string[] = [];
for (const { reason, shows } of findings) {
  const shown = await shows().catch(String);
  if (shown !== true) problems.push(`Not confirmed (${shown}): ${reason}`);
}
exitWith(problems);
