import {
  due,
  historyRule,
  type ModelCommand,
  type ModelDraw,
  modelRule,
  type PortModel,
} from "@portproof/kit";
import { range } from "@portproof/probes";
import { published } from "../shared/model.js";
import type { GraphShape } from "./shape.js";

interface Write {
  namespace: string[];
  key: string;
  value: { n: number } | null;
}

type Items = Record<string, Write>;
type Command = ModelCommand<Items>;

const placeOf = ({ space, key }: ModelDraw): Omit<Write, "value"> => ({
  namespace: [space, ...key([[], ["notes"]])],
  key: key(["a", "b"]),
});
const idOf = ({ namespace, key }: Omit<Write, "value">): string => `${namespace} ${key}`;

function applying(writes: Write[]): (state: Items) => unknown {
  return (state) => {
    for (const write of writes) {
      if (write.value) state[idOf(write)] = write;
      else delete state[idOf(write)];
    }
    return due.anything();
  };
}

const put: Command = (draw) => {
  const write = { ...placeOf(draw), value: { n: draw.serial } };
  return {
    method: "put",
    args: [write.namespace, write.key, write.value],
    apply: applying([write]),
  };
};

const remove: Command = (draw) => {
  const write = { ...placeOf(draw), value: null };
  return { method: "delete", args: [write.namespace, write.key], apply: applying([write]) };
};

const batch: Command = (draw) => {
  // A batch need not be atomic.
  const writes = range(draw.racing ? 1 : draw.pick([1, 2])).map((at) => ({
    ...placeOf(draw),
    value: draw.pick([{ n: draw.serial + at / 2 }, null]),
  }));
  return { method: "batch", args: [writes], apply: applying(writes) };
};

const get: Command = (draw) => {
  const place = placeOf(draw);
  return {
    method: "get",
    args: [place.namespace, place.key],
    apply: (state) => state[idOf(place)],
  };
};

const getInBatch: Command = (draw) => {
  const place = placeOf(draw);
  return { method: "batch", args: [[place]], apply: (state) => [state[idOf(place)]] };
};

const search: Command = ({ space }) => ({
  method: "search",
  args: [[space]],
  apply: (state) => due.anyOrder(Object.values(state)),
});

const model = (): PortModel<Items> => ({
  initial: () => ({}),
  writes: [put, put, remove, batch],
  reads: [get, getInBatch, search],
  races: [put, remove, batch, get],
});

export const sequences = modelRule<GraphShape, Items>({
  model,
  contract: published("graphStoreContract"),
});
export const histories = historyRule<GraphShape, Items>({ model });
