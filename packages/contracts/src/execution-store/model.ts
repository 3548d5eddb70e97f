import type { ExecutionState } from "@portproof/core";
import {
  type Check,
  due,
  type GivenValue,
  historyRule,
  type ModelCall,
  type ModelCommand,
  type ModelDraw,
  modelRule,
  type PortModel,
} from "@portproof/kit";
import { published } from "../shared/model.js";
import { rowsOf, type Scoped, scopeFrom } from "../stores/model.js";
import type { JournalShape } from "./shape.js";
import { claimNamed, HOUR_MS, moveTo } from "./steps.js";

interface Row {
  state: ExecutionState;
  model: string;
  /** The current one first. */
  tokens: GivenValue[];
  expired: boolean;
}

/** By name. */
type Journal = Scoped<Row>;
type Command = ModelCommand<Journal>;

const NAMES = ["a", "b"];
const NEXT: Record<ExecutionState, ExecutionState[]> = {
  prepared: ["dispatching", "dispatching", "aborted"],
  dispatching: ["uncertain", "observed"],
  uncertain: ["observed", "abandoned"],
  abandoned: ["observed"],
  observed: ["settled"],
  settled: ["completed"],
  completed: [],
  aborted: [],
};
const RECOVERABLE = ["uncertain", "abandoned", "observed", "settled"];
const LAPSED = due.refusal("stale_token", "invalid_transition");

const nameFrom = ({ key, pick, racing }: ModelDraw): string =>
  racing ? key(NAMES) : pick(["a", ...NAMES, "a"]);

const shown = (name: string, { state, model }: Row): unknown => ({
  operationKey: `op-${name}`,
  state,
  model,
});

const claim: Command = (draw) => {
  const [scope, name] = [scopeFrom(draw), nameFrom(draw)];
  const model = draw.pick(["model-1", "model-1", "model-2"]);
  return {
    method: "claim",
    args: [scope, claimNamed(name, { model })],
    apply(state, given) {
      const rows = rowsOf(state, scope);
      const acquired = !rows[name];
      rows[name] ??= {
        state: "prepared",
        model,
        tokens: [given("record", "token")],
        expired: false,
      };
      if (rows[name].model !== model) return due.refusal("conflict");
      return { acquired, record: draw.racing ? { model } : shown(name, rows[name]) };
    },
  };
};

/** A call about a claimed operation. Where there is none yet, it is claimed instead. */
function onClaimed(
  make: (
    draw: ModelDraw,
    name: string,
    before: Row,
  ) => {
    method: string;
    args: unknown[];
    apply(row: Row, given: Parameters<ModelCall<Journal>["apply"]>[1]): unknown;
  },
): Command {
  return (draw, journal) => {
    const [scope, name] = [scopeFrom(draw), nameFrom(draw)];
    const before = journal[scope.uid]?.[name];
    if (!before) return claim(draw, journal);
    const { method, args, apply } = make(draw, name, before);
    return {
      method,
      args: [scope, ...args],
      apply: (state, given) => apply(rowsOf(state, scope)[name] as Row, given),
    };
  };
}

const tokenFrom = ({ pick }: ModelDraw, { tokens }: Row): GivenValue | undefined =>
  tokens[pick([0, 0, 1])] ?? tokens[0];

const isHolder = (row: Row, token: GivenValue | undefined): boolean =>
  row.tokens[0]?.serial === token?.serial;

const transition = onClaimed((draw, name, before) => {
  const token = tokenFrom(draw, before);
  const any = draw.pick<ExecutionState>([
    "dispatching",
    "uncertain",
    "observed",
    "settled",
    "aborted",
  ]);
  const to = draw.pick([...NEXT[before.state], ...NEXT[before.state], any]);
  return {
    method: "transition",
    args: [{ operationKey: `op-${name}`, token }, moveTo(to, claimNamed(name))],
    apply(row) {
      const allowed = NEXT[row.state].includes(to);
      if (!isHolder(row, token)) return allowed ? due.refusal("stale_token") : LAPSED;
      if (to === row.state)
        return row.expired ? due.oneOf({ dispatch: false }, LAPSED) : { dispatch: false };
      if (row.expired) return LAPSED;
      if (!allowed) return due.refusal("invalid_transition");
      row.state = to;
      return { dispatch: to === "dispatching", ...(!draw.racing && { record: shown(name, row) }) };
    },
  };
});

const renew = onClaimed((draw, name, before) => {
  const token = tokenFrom(draw, before);
  return {
    method: "renew",
    args: [{ operationKey: `op-${name}`, token }, HOUR_MS],
    apply(row) {
      if (row.expired || !isHolder(row, token)) return LAPSED;
      // Whether a finished operation has a lease to renew is free.
      return NEXT[row.state].length > 0 ? due.anything() : due.oneOf(due.anything(), LAPSED);
    },
  };
});

const recover = onClaimed((_, name) => ({
  method: "recover",
  args: [`op-${name}`, HOUR_MS],
  apply(row, given) {
    if (!RECOVERABLE.includes(row.state))
      return due.oneOf({ acquired: false }, due.refusal("invalid_transition"));
    if (!row.expired) return { acquired: false };
    row.tokens.unshift(given("record", "token"));
    row.expired = false;
    return { acquired: true };
  },
}));

const everyRow = (state: Journal): Row[] =>
  Object.values(state).flatMap((rows) => Object.values(rows));

const wait: Command = () => ({
  method: "advance",
  onClock: true,
  args: [2 * HOUR_MS],
  apply(state) {
    for (const row of everyRow(state)) row.expired = true;
    return due.anything();
  },
});

const reconcile: Command = () => ({
  method: "reconcile",
  args: [1000],
  apply(state) {
    for (const row of everyRow(state).filter(({ expired }) => expired)) {
      if (row.state === "prepared") row.state = "aborted";
      if (row.state === "dispatching") row.state = "uncertain";
    }
    // It also returns what earlier sequences left behind.
    return due.anything();
  },
});

const get: Command = (draw) => {
  const [scope, name] = [scopeFrom(draw), nameFrom(draw)];
  return {
    method: "get",
    args: [scope, `op-${name}`],
    apply(state) {
      const row = rowsOf(state, scope)[name];
      return row && shown(name, row);
    },
  };
};

const list: Command = (draw) => {
  const scope = scopeFrom(draw);
  const state = draw.pick([undefined, undefined, "prepared", "dispatching", "uncertain"]);
  return {
    method: "list",
    args: state ? [scope, { state }] : [scope],
    apply(journal) {
      const rows = Object.entries(rowsOf(journal, scope)).filter(
        ([, row]) => row.state === (state ?? row.state),
      );
      return { items: due.anyOrder(rows.map(([name, row]) => shown(name, row))) };
    },
  };
};

function model(t: Check<JournalShape>): PortModel<Journal> {
  // On a real clock, no lease of an hour runs out.
  const timed = t.capabilities.clock === "injected" ? [wait, recover, reconcile] : [];
  return {
    initial: () => ({}),
    writes: [transition, transition, transition, transition, claim, renew, recover, ...timed],
    reads: [get, list],
    races: [transition, transition, transition, claim, renew, get],
  };
}

export const generatedRules = [
  modelRule({ model, contract: published("executionStoreContract") }),
  historyRule({ model }),
];
