import type { LogMessage } from "@portproof/core";
import {
  type Check,
  due,
  historyRule,
  type ModelCommand,
  type ModelDraw,
  modelRule,
  type PortModel,
} from "@portproof/kit";
import { range } from "@portproof/probes";
import { published } from "../shared/model.js";
import type { LogShape } from "./shape.js";

type Conversations = Record<string, LogMessage[]>;
type Command = ModelCommand<Conversations>;

const conversation = ({ space, key }: ModelDraw): string => `${space}${key(["a", "b"])}`;

const append: Command = (draw) => {
  const id = conversation(draw);
  // A log does not promise that a batch stays together among concurrent ones.
  const messages = range(draw.racing ? 1 : draw.pick([1, 1, 2])).map((at) => ({
    role: draw.pick(["user", "assistant"]),
    content: draw.pick([`text ${draw.serial}.${at}`, `text ${draw.serial}.${at}`, "yes"]),
  }));
  return {
    method: "append",
    args: [id, messages],
    apply(state) {
      state[id] = [...(state[id] ?? []), ...messages];
      return due.anything();
    },
  };
};

const clear: Command = (draw) => {
  const id = conversation(draw);
  return {
    method: "clear",
    args: [id],
    apply(state) {
      delete state[id];
      return due.anything();
    },
  };
};

function model({ capabilities: can }: Check<LogShape>): PortModel<Conversations> {
  const { window = Infinity } = can;
  const newest = (all: LogMessage[] = []): unknown =>
    all.length <= window
      ? all
      : due.oneOf(...range(all.length - window + 1).map((n) => all.slice(n)));
  const read: Command = (draw) => {
    const id = conversation(draw);
    return { method: "read", args: [id], apply: (state) => newest(state[id]) };
  };
  const readLast: Command = (draw) => {
    const [id, last] = [conversation(draw), draw.pick([1, 2, 3])];
    return {
      method: "read",
      args: [id, { last }],
      apply: (state) => newest(state[id]?.slice(-last)),
    };
  };
  return {
    initial: () => ({}),
    writes: can.clear ? [append, append, clear] : [append],
    reads: [read, read, can.last ? readLast : read],
    // Ordered by a serial column, a log may show a later append first. That breaks no promise.
    races: [append],
  };
}

export const sequences = modelRule({ model, contract: published("messageLogContract") });
export const histories = historyRule({ model });
