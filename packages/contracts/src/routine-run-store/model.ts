import type { RoutineRun, RoutineRunKey, RoutineRunState } from "@portproof/core";
import {
  due,
  historyRule,
  type ModelCommand,
  type ModelDraw,
  modelRule,
  type PortModel,
} from "@portproof/kit";
import { published } from "../shared/model.js";
import { rowsOf, type Scoped, scopeFrom } from "../stores/model.js";
import { minute } from "../stores/shape.js";
import type { RoutineRunShape } from "./shape.js";

/** By run id. */
type Runs = Scoped<RoutineRun>;
type Command = ModelCommand<Runs>;

const ROUTINE = "r1";
const NEWEST_FIRST = ["a", "b", "c"];
const OPEN: RoutineRunState[] = ["running", "submitted", "collecting"];

const stageOf = ({ state }: RoutineRun): number =>
  OPEN.includes(state) ? OPEN.indexOf(state) : OPEN.length;

function keyFrom({ key, pick, racing }: ModelDraw): RoutineRunKey {
  // A run soon ends for good, so that one key would not last a sequence.
  return { routineId: ROUTINE, runId: racing ? key(NEWEST_FIRST) : pick(["a", "a", "b", "c"]) };
}

const startOf = ({ runId }: RoutineRunKey): string => minute(-NEWEST_FIRST.indexOf(runId));

/** The fields that a run lacks must be absent. */
function shown(run: RoutineRun | undefined): unknown {
  if (!run) return undefined;
  const { runId, state, output, warnings } = run;
  return { runId, state, output, warnings };
}

const claim: Command = (draw) => {
  const [scope, key] = [scopeFrom(draw), keyFrom(draw)];
  const start = {
    ...key,
    startedAt: startOf(key),
    ...draw.pick([{ warnings: [`w${draw.serial}`] }, {}]),
  };
  return {
    method: "claim",
    args: [scope, start],
    apply(state) {
      const runs = rowsOf(state, scope);
      const claimed = !runs[key.runId];
      runs[key.runId] ??= { ...start, state: "running" };
      return { claimed, ...(!(claimed && draw.racing) && { run: shown(runs[key.runId]) }) };
    },
  };
};

const claimCollection: Command = (draw) => {
  const [scope, key] = [scopeFrom(draw), keyFrom(draw)];
  return {
    method: "claimCollection",
    args: [scope, key],
    apply(state) {
      const run = rowsOf(state, scope)[key.runId];
      const claimed = run?.state === "submitted";
      if (claimed) run.state = "collecting";
      // In a race, the run may be read a moment after the decision.
      return { claimed, ...(!draw.racing && { run: shown(run) }) };
    },
  };
};

const record: Command = (draw) => {
  const [scope, key] = [scopeFrom(draw), keyFrom(draw)];
  const run: RoutineRun = {
    ...key,
    startedAt: startOf(key),
    state: draw.pick(["submitted", "submitted", ...OPEN, "delivered", "failed"]),
    ...draw.pick([{ output: draw.serial }, { warnings: [`w${draw.serial}`] }, {}]),
  };
  return {
    method: "record",
    args: [scope, run],
    apply(state) {
      const runs = rowsOf(state, scope);
      const stored = runs[key.runId];
      if (stored && stageOf(stored) === OPEN.length) return due.oneOf(shown(stored), due.refusal());
      if (stored && stageOf(run) < stageOf(stored)) return due.refusal("invalid_transition");
      runs[key.runId] = { ...run };
      return draw.racing ? due.anything() : shown(run);
    },
  };
};

const get: Command = (draw) => {
  const [scope, key] = [scopeFrom(draw), keyFrom(draw)];
  return {
    method: "get",
    args: [scope, key],
    apply: (state) => shown(rowsOf(state, scope)[key.runId]),
  };
};

const list: Command = (draw) => {
  const scope = scopeFrom(draw);
  return {
    method: "list",
    args: [scope, ROUTINE],
    apply: (state) => ({
      items: NEWEST_FIRST.flatMap((id) => shown(rowsOf(state, scope)[id]) ?? []),
    }),
  };
};

const model = (): PortModel<Runs> => ({
  initial: () => ({}),
  writes: [claim, claimCollection, record, record],
  reads: [get, list],
  races: [claim, claimCollection, record, record, get],
});

export const generatedRules = [
  modelRule<RoutineRunShape, Runs>({ model, contract: published("routineRunStoreContract") }),
  historyRule<RoutineRunShape, Runs>({ model }),
];
