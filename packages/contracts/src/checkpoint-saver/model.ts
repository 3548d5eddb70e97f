import { due, type ModelCommand, type ModelDraw, modelRule, type PortModel } from "@portproof/kit";
import { published } from "../shared/model.js";
import {
  checkpointId,
  checkpointOf,
  configOf,
  METADATA,
  subgraph,
  TASK_PATH,
  uuid,
} from "./calls.js";
import { ALL_HISTORY, type SaverCheck } from "./shape.js";

/** What is under one id. `step` is absent until the checkpoint has been put. */
interface Entry {
  step?: number;
  writes: Record<string, unknown[]>;
}

/** By thread, namespace and id. */
type Threads = Record<string, Record<string, Record<string, Entry>>>;
type Command = ModelCommand<Threads>;

const IDS = [1, 2, 3].map((n) => checkpointId(n));

const threadOf = ({ space, key }: ModelDraw): string =>
  uuid(Number.parseInt(`${space}${key(["a", "b"])}`, 36));
const placeOf = (draw: ModelDraw): [string, string, string] => [
  threadOf(draw),
  draw.key(["", subgraph(1)]),
  draw.pick(IDS),
];

function entryOf(state: Threads, [thread, namespace, id]: [string, string, string]): Entry {
  const entry = state[thread]?.[namespace]?.[id] ?? { writes: {} };
  state[thread] = { ...state[thread], [namespace]: { ...state[thread]?.[namespace], [id]: entry } };
  return entry;
}

const put =
  (again: boolean): Command =>
  (draw, held) => {
    const place = placeOf(draw);
    const [thread, namespace, id] = place;
    if (!again && held[thread]?.[namespace]?.[id]?.step !== undefined) return undefined;
    const step = draw.serial;
    return {
      method: "put",
      args: [configOf(thread, namespace), checkpointOf(id), { ...METADATA, step }, {}],
      apply(state) {
        entryOf(state, place).step = step;
        return configOf(...place);
      },
    };
  };

const putWrites: Command = (draw) => {
  const place = placeOf(draw);
  // A task that is retried writes the same again. One that is interrupted may ask anew.
  const [task, channel, value] = draw.pick([
    [uuid(1), "log", "a"],
    [uuid(2), "log", "b"],
    [uuid(3), "__interrupt__", `question ${draw.serial}`],
  ] as const);
  return {
    method: "putWrites",
    args: [configOf(...place), [[channel, value]], task, TASK_PATH],
    apply(state) {
      entryOf(state, place).writes[task] = [task, channel, value];
      return due.anything();
    },
  };
};

const deleteThread: Command = (draw) => {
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

const getTuple =
  (byId: boolean): Command =>
  (draw) => {
    const [thread, namespace, asked] = placeOf(draw);
    return {
      method: "getTuple",
      args: [configOf(thread, namespace, byId ? asked : undefined)],
      apply(state) {
        const entries = state[thread]?.[namespace] ?? {};
        const id = (byId ? [asked] : IDS).findLast((one) => entries[one]?.step !== undefined);
        if (id === undefined) return undefined;
        const { step, writes } = entries[id] as Entry;
        const all = Object.values(writes);
        const pendingWrites = all.length > 0 ? due.anyOrder(all) : due.oneOf([], undefined);
        return { checkpoint: { id }, metadata: { step }, pendingWrites };
      },
    };
  };

function model({ capabilities }: SaverCheck): PortModel<Threads> {
  // A graph never puts an id twice.
  const save = put(capabilities.strict);
  return {
    initial: () => ({}),
    writes: [
      save,
      save,
      putWrites,
      putWrites,
      ...(capabilities.deleteThread ? [deleteThread] : []),
    ],
    reads: [getTuple(false), getTuple(true)],
  };
}

export const sequences = modelRule({
  model,
  needs: [ALL_HISTORY],
  contract: published("checkpointSaverContract"),
});
