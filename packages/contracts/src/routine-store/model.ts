import type { RoutineDefinition, Scope } from "@portproof/core";
import {
  due,
  historyRule,
  type ModelCommand,
  type ModelDraw,
  modelRule,
  type PortModel,
} from "@portproof/kit";
import { published } from "../shared/model.js";
import type { RoutineShape } from "./shape.js";

/** By org, uid and id. */
type Routines = Record<string, RoutineDefinition & { scope: Scope }>;
type Command = ModelCommand<Routines>;

function keyFrom({ key }: ModelDraw): [scope: Scope, id: string, key: string] {
  const [org, uid, id] = [key(["acme", "globex"]), key(["ada", "bob"]), key(["a", "b"])];
  return [{ org, uid }, id, `${org} ${uid} ${id}`];
}

/** The fields that a routine lacks must be absent. */
const shown = (routine: Routines[string] | undefined): unknown =>
  routine && { timeZone: undefined, input: undefined, ...routine };

const register: Command = (draw) => {
  const [scope, id, key] = keyFrom(draw);
  const routine = {
    id,
    goal: draw.pick(["goal", `goal ${draw.serial}`]),
    schedule: "0 9 * * *",
    ...draw.pick([{}, { input: draw.serial }, { timeZone: "Europe/Lisbon" }]),
  };
  return {
    method: "register",
    args: [scope, routine],
    apply(state) {
      state[key] = { ...routine, scope };
      // In a race, the routine may be read a moment after the write.
      return draw.racing ? due.anything() : shown(state[key]);
    },
  };
};

const cancel: Command = (draw) => {
  const [scope, id, key] = keyFrom(draw);
  return {
    method: "cancel",
    args: [scope, id],
    apply(state) {
      delete state[key];
      return due.anything();
    },
  };
};

const get: Command = (draw) => {
  const [scope, id, key] = keyFrom(draw);
  return { method: "get", args: [scope, id], apply: (state) => shown(state[key]) };
};

const list: Command = () => ({
  method: "list",
  args: [],
  apply: (state) => ({ items: due.anyOrder(Object.values(state).map(shown)) }),
});

// `list` sees every scope, so sequences cannot keep out of each other's way.
const model = (): PortModel<Routines> => ({
  initial: () => ({}),
  writes: [register, register, cancel],
  reads: [get, list],
  races: [register, register, cancel, get],
  unscoped: true,
});

export const generatedRules = [
  modelRule<RoutineShape, Routines>({
    model,
    contract: published("routineStoreContract"),
    since: 2,
  }),
  historyRule<RoutineShape, Routines>({ model, since: 2 }),
];
