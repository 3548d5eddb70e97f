import { createWorkflow, type WorkflowEvent, workflowEvent } from "@llamaindex/workflow-core";
import { type Run, type Runtime, STAGES, type Stage } from "../plane/stages.js";

const BRANCHES = { GRANTED: "cache", REFUSED: "refused", INDETERMINATE: "indeterminate" } as const;

const NEXT: Record<Stage, (run: Run) => Stage | "done"> = {
  interpret: () => "discover",
  discover: () => "resolve",
  resolve: () => "admit",
  admit: ({ ruling }) => BRANCHES[ruling?.decision ?? "INDETERMINATE"],
  refused: () => "record",
  indeterminate: () => "record",
  cache: ({ cached }) => (cached ? "validate" : "plan"),
  plan: () => "execute",
  execute: () => "validate",
  validate: () => "record",
  record: () => "done",
};

export const llamaindex: Runtime = (perform) => {
  const events = Object.fromEntries(
    [...STAGES, "done"].map((name) => [name, workflowEvent<Run>({ debugLabel: name })]),
  ) as Record<Stage | "done", WorkflowEvent<Run>>;
  const failed = workflowEvent<{ error: unknown }>();
  const workflow = createWorkflow();
  for (const stage of STAGES) {
    workflow.handle([events[stage]], (_, { data }) =>
      perform(stage, data).then(
        (run) => events[NEXT[stage](run)].with(run),
        (error: unknown) => failed.with({ error }),
      ),
    );
  }
  return async (run) => {
    const { stream, sendEvent } = workflow.createContext();
    sendEvent(events.interpret.with(run));
    for await (const event of stream) {
      if (events.done.include(event)) return event.data;
      if (failed.include(event)) throw event.data.error;
    }
    throw new Error("The workflow ended without a result.");
  };
};
