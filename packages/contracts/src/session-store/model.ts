import type { SessionMessage } from "@portproof/core";
import { due, historyRule, type ModelCommand, modelRule, type PortModel } from "@portproof/kit";
import { published } from "../shared/model.js";
import { rowsOf, type Scoped, scopeFrom } from "../stores/model.js";
import { minute } from "../stores/shape.js";
import type { SessionShape } from "./shape.js";

type Sessions = Scoped<Omit<SessionMessage, "at">[]>;
type Command = ModelCommand<Sessions>;

const IDS = ["a", "b"];

const append: Command = (draw, before) => {
  const [scope, session] = [scopeFrom(draw), draw.key(IDS)];
  const own = `m${draw.serial}`;
  const ids = draw.pick([[own], ["m"], [own, `${own}b`], ["m", own]]);
  // A repeated id comes with the same content, as a retry does.
  const messages = ids.map((id) => ({ id, role: "user", content: `text of ${id}` }));
  const length = before[scope.uid]?.[session]?.length ?? 0;
  const expectedLength = draw.pick([undefined, undefined, length, length, draw.pick([0, 1])]);
  const options = expectedLength === undefined ? [] : [{ expectedLength }];
  return {
    method: "append",
    args: [scope, session, messages.map((one) => ({ ...one, at: minute(0) })), ...options],
    apply(state) {
      const held = rowsOf(state, scope)[session] ?? [];
      const added = messages.filter(({ id }) => !held.some((one) => one.id === id));
      const expected = expectedLength ?? held.length;
      if (added.length > 0 && expected !== held.length) return due.refusal("conflict");
      rowsOf(state, scope)[session] = [...held, ...added];
      return { length: held.length + added.length };
    },
  };
};

const remove: Command = (draw) => {
  const [scope, session] = [scopeFrom(draw), draw.key(IDS)];
  return {
    method: "delete",
    args: [scope, session],
    apply(state) {
      delete rowsOf(state, scope)[session];
      return due.anything();
    },
  };
};

const load: Command = (draw) => {
  const [scope, session] = [scopeFrom(draw), draw.key(IDS)];
  return {
    method: "load",
    args: [scope, session],
    apply: (state) => rowsOf(state, scope)[session] ?? [],
  };
};

const loadPart: Command = (draw) => {
  const [scope, session] = [scopeFrom(draw), draw.key(IDS)];
  const options = draw.pick([{ last: 1 }, { last: 2 }, { limit: 2 }, { after: "m" }]);
  return {
    method: "load",
    args: [scope, session, options],
    apply(state) {
      const held = rowsOf(state, scope)[session] ?? [];
      if (options.last) return held.slice(-options.last);
      if (options.limit) return held.slice(0, options.limit);
      const at = held.findIndex(({ id }) => id === options.after);
      return at < 0 ? [] : held.slice(at + 1);
    },
  };
};

const list: Command = (draw) => {
  const scope = scopeFrom(draw);
  return {
    method: "list",
    args: [scope],
    apply(state) {
      const sessions = Object.entries(rowsOf(state, scope));
      return {
        items: due.anyOrder(sessions.map(([sessionId, { length }]) => ({ sessionId, length }))),
      };
    },
  };
};

const model = (): PortModel<Sessions> => ({
  initial: () => ({}),
  writes: [append, append, remove],
  reads: [load, loadPart, list],
  races: [append, append, append, remove, load],
});

export const generatedRules = [
  modelRule<SessionShape, Sessions>({ model, contract: published("sessionStoreContract") }),
  historyRule<SessionShape, Sessions>({ model }),
];
