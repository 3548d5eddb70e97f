import type { CallBinding, Scope } from "@portproof/core";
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
import type { ResultCheck, ResultShape } from "./shape.js";
import { ROOMY, TOO_LATE } from "./steps.js";

interface Row {
  sessionId: string;
  content?: string;
  /** In steps of `wait`. */
  age: number;
  erased?: boolean;
}

/** By operation key. */
type Results = Scoped<Row>;
type Command = ModelCommand<Results>;

/** A result outlives one step, and not two. */
const STEP_MS = 0.6 * ROOMY.retentionMs;
const isOver = ({ age, erased }: Row): boolean => age > 1 || erased === true;

function callFrom(draw: ModelDraw): [Scope, CallBinding] {
  const [scope, name] = [scopeFrom(draw), draw.key(["a", "b", "c"])];
  return [scope, { operationKey: name, callId: `call-${name}`, sessionId: draw.key(["s1", "s2"]) }];
}

const reserve: Command = (draw, before) => {
  const [scope, call] = callFrom(draw);
  // A store may refuse a new call at the very instant of an erasure, and only time would tell.
  if (before[`${scope.uid} erased`] && !before[scope.uid]?.[call.operationKey]) return undefined;
  return {
    method: "reserve",
    args: [scope, call],
    apply(state) {
      const rows = rowsOf(state, scope);
      const row = rows[call.operationKey] ?? { sessionId: call.sessionId, age: 0 };
      rows[call.operationKey] = row;
      if (isOver(row)) return due.oneOf(due.anything(), due.refusal());
      return row.sessionId === call.sessionId ? due.anything() : due.refusal("conflict");
    },
  };
};

const write: Command = (draw) => {
  const [[scope, call], content] = [callFrom(draw), draw.pick(["yes", "no"])];
  return {
    method: "write",
    args: [scope, call, { content }],
    apply(state) {
      const row = rowsOf(state, scope)[call.operationKey];
      if (row?.sessionId !== call.sessionId) return due.refusal();
      if (row.erased) return due.refusal("erased", ...(row.age > 1 ? TOO_LATE : []));
      if (row.age > 1) return due.refusal(...TOO_LATE);
      const replayed = row.content !== undefined;
      row.content ??= content;
      return row.content === content ? { replayed } : due.refusal("conflict");
    },
  };
};

const read: Command = (draw) => {
  const [scope, call] = callFrom(draw);
  return {
    method: "read",
    args: [scope, call],
    apply(state) {
      const row = rowsOf(state, scope)[call.operationKey];
      const none = (status: string): object => ({ status, envelope: undefined });
      if (row?.sessionId !== call.sessionId) return none("missing");
      if (row.age > 1) return due.oneOf(none("expired"), none(row.erased ? "erased" : "expired"));
      if (row.erased || !row.content) return none(row.erased ? "erased" : "reserved");
      return { status: "available", envelope: { content: row.content } };
    },
  };
};

const erase: Command = (draw) => {
  const [scope, session] = [scopeFrom(draw), draw.pick(["s2", "s1", undefined])];
  return {
    method: "erase",
    args: [scope, session ? { kind: "sessions", ids: [session] } : { kind: "all" }],
    apply(state) {
      for (const row of Object.values(rowsOf(state, scope))) {
        row.erased ||= row.sessionId === (session ?? row.sessionId);
      }
      state[`${scope.uid} erased`] = {};
      return due.anything();
    },
  };
};

/** It counts the payloads of other sequences too, so only its effect is judged. */
const sweep: Command = () => ({ method: "sweep", args: [1000], apply: () => due.anything() });

const wait: Command = () => ({
  method: "advance",
  onClock: true,
  args: [STEP_MS],
  apply(state) {
    for (const row of Object.values(state).flatMap(Object.values)) row.age++;
    return due.anything();
  },
});

const model = ({ capabilities }: ResultCheck): PortModel<Results> => ({
  initial: () => ({}),
  writes: [
    reserve,
    reserve,
    write,
    write,
    erase,
    sweep,
    ...(capabilities.clock === "injected" ? [wait] : []),
  ],
  reads: [read],
  races: [reserve, write, write, read],
});

export const generatedRules = [
  modelRule<ResultShape, Results>({
    model,
    contract: published("executionResultStoreContract"),
    since: 2,
  }),
  historyRule<ResultShape, Results>({ model, since: 2 }),
];
