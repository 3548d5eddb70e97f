import {
  due,
  historyRule,
  type ModelCommand,
  type ModelDraw,
  modelRule,
  type PortModel,
} from "@portproof/kit";
import { published } from "../shared/model.js";
import { asValue, entry } from "./routes.js";
import type { KeyValueCheck } from "./shape.js";

interface State {
  now: number;
  held: Record<string, { text: string; until?: number }>;
}
type Command = ModelCommand<State>;

const keyOf = ({ space, key }: ModelDraw): string => space + key(["a", "b", "c"]);
/** A batch need not be atomic, so a race has none. */
const keysOf = (draw: ModelDraw): string[] => [
  keyOf(draw),
  ...(draw.racing || !draw.pick([0, 1]) ? [] : [`${draw.space}d`]),
];

const answering = (
  method: string,
  args: unknown[],
  change: (state: State) => void,
): ReturnType<Command> => ({
  method,
  args,
  apply(state) {
    change(state);
    return due.anything();
  },
});

function model(t: KeyValueCheck): PortModel<State> {
  const { single, has, hasMany, clear, ttl, ttlStepMs, clock } = t.capabilities;
  // Times lie well between the places where the clock stops, however coarse expiry is.
  const [timed, tick] = [ttl && clock === "injected", 10 * Math.max(ttlStepMs, 1000)];
  const valueAt = ({ now, held }: State, key: string): unknown => {
    const { text, until = Infinity } = held[key] ?? {};
    return text !== undefined && now < until ? asValue(t, text) : undefined;
  };
  const writing =
    (method: "set" | "setMany"): Command =>
    (draw) => {
      const keys = method === "set" ? [keyOf(draw)] : keysOf(draw);
      const text = draw.pick([`text ${draw.serial}`, `text ${draw.serial}`, "same"]);
      const ttlMs = timed ? draw.pick([undefined, tick / 2, tick * 1.5]) : undefined;
      const entries = keys.map((key) => ({ ...entry(t, key, text), ...(ttlMs && { ttlMs }) }));
      return answering(method, method === "set" ? entries : [entries], ({ now, held }) => {
        for (const key of keys) held[key] = { text, ...(ttlMs && { until: now + ttlMs }) };
      });
    };
  const deleting =
    (method: "delete" | "deleteMany"): Command =>
    (draw) => {
      const keys = method === "delete" ? [keyOf(draw)] : keysOf(draw);
      return answering(method, method === "delete" ? keys : [keys], ({ held }) => {
        for (const key of keys) delete held[key];
      });
    };
  const reading =
    (method: string): Command =>
    (draw) => {
      const many = method.endsWith("Many");
      const keys = many ? keysOf(draw) : [keyOf(draw)];
      const answer = (value: unknown): unknown =>
        method.startsWith("has") ? value !== undefined : value;
      return {
        method,
        args: many ? [keys] : keys,
        apply(state) {
          const answers = keys.map((key) => answer(valueAt(state, key)));
          return many ? answers : answers[0];
        },
      };
    };
  const clearing: Command = () =>
    answering("clear", [], (state) => Object.assign(state, { held: {} }));
  const waiting: Command = () => ({
    method: "advance",
    onClock: true,
    args: [tick],
    apply(state) {
      state.now += tick;
      return due.anything();
    },
  });
  const where = (offered: boolean, ...commands: Command[]): Command[] => (offered ? commands : []);
  const sets = [writing("setMany"), ...where(single, writing("set"))];
  const deletes = [deleting("deleteMany"), ...where(single, deleting("delete"))];
  return {
    initial: () => ({ now: 0, held: {} }),
    unscoped: true,
    writes: [...sets, ...sets, ...deletes, ...where(clear, clearing), ...where(timed, waiting)],
    reads: [
      reading("getMany"),
      ...where(single, reading("get")),
      ...where(has, reading("has")),
      ...where(hasMany, reading("hasMany")),
    ],
    races: [...sets, ...deletes],
  };
}

export const sequences = modelRule({ model, contract: published("keyValueStoreContract") });
export const histories = historyRule({ model });
