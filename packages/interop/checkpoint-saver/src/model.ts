import { due, type ModelCommand, type ModelDraw, type PortModel } from "portproof/kit";
import { at, idOf, putArguments } from "./calls.js";
import type { Saver } from "./shape.js";

/** Each thread's checkpoints, oldest first. */
type State = Record<string, { step: number; writes: unknown[] }[]>;

const threadOf = (draw: ModelDraw): string => `${draw.space}-${draw.key(["a", "b"])}`;

const put: ModelCommand<State> = (draw, before) => {
  const thread = threadOf(draw);
  const step = draw.serial + 1;
  return {
    method: "put",
    args: putArguments(step, { thread, parent: before[thread]?.at(-1)?.step }),
    apply(state) {
      state[thread] = [...(state[thread] ?? []), { step, writes: [] }].sort(
        (a, b) => a.step - b.step,
      );
      return at(step, { thread });
    },
  };
};

const putWrites: ModelCommand<State> = (draw, before) => {
  const thread = threadOf(draw);
  const step = before[thread]?.at(-1)?.step;
  if (step === undefined) return put(draw, before);
  const task = `task-${draw.serial}`;
  return {
    method: "putWrites",
    args: [at(step, { thread }), [["out", task]], task],
    apply(state) {
      state[thread]?.find((one) => one.step === step)?.writes.push([task, "out", task]);
      return due.anything();
    },
  };
};

const deleteThread: ModelCommand<State> = (draw) => {
  const thread = threadOf(draw);
  return {
    method: "deleteThread",
    args: [thread],
    apply(state) {
      delete state[thread];
      return due.anything();
    },
  };
};

const getLatest: ModelCommand<State> = (draw) => {
  const thread = threadOf(draw);
  return {
    method: "getTuple",
    args: [at(undefined, { thread })],
    apply(state) {
      const latest = state[thread]?.at(-1);
      if (!latest) return undefined;
      const checkpoint = { id: idOf(latest.step), channel_values: { value: latest.step } };
      if (latest.writes.length === 0)
        return { checkpoint, pendingWrites: due.oneOf([], undefined) };
      return { checkpoint, pendingWrites: due.anyOrder([...latest.writes]) };
    },
  };
};

/** It has no `list`, whose answer is a stream. SAV-02 to SAV-04 cover that. */
export const saverModel: PortModel<State, Saver> = {
  initial: () => ({}),
  writes: [put, put, putWrites, putWrites, deleteThread],
  reads: [getLatest],
  races: [putWrites],
};
