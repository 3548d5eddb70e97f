import type { Run, Runtime, Stage } from "../plane/stages.js";

export const plain: Runtime = (perform) => async (start) => {
  let run: Run = start;
  const through = async (...stages: Stage[]): Promise<void> => {
    for (const stage of stages) run = await perform(stage, run);
  };
  await through("interpret", "discover", "resolve", "admit");
  if (run.ruling?.decision === "GRANTED") {
    await through("cache");
    if (!run.cached) await through("plan", "execute");
    await through("validate");
  } else {
    await through(run.ruling?.decision === "REFUSED" ? "refused" : "indeterminate");
  }
  await through("record");
  return run;
};
