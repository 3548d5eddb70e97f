import {
  due,
  historyRule,
  type ModelCommand,
  type ModelDraw,
  modelRule,
  type PortModel,
} from "@portproof/kit";
import { published } from "../shared/model.js";
import { message, saying, thread } from "./checks.js";
import type { ThreadCheck } from "./shape.js";

interface State {
  threads: Record<string, { title: string; metadata: Record<string, number> }>;
  messages: Record<string, { threadId: string; text: string; n: number }>;
}
type Command = ModelCommand<State>;

const threadOf = ({ space, key }: ModelDraw): string => space + key(["a", "b"]);
const messageOf = ({ space, pick }: ModelDraw): [id: string, n: number] => {
  const n = pick([0, 1, 2, 3]);
  return [`${space}m${n}`, n];
};

const writing = (
  method: string,
  argument: unknown,
  change: (state: State) => unknown,
): ReturnType<Command> => ({
  method,
  args: [argument],
  apply(state) {
    change(state);
    return due.anything();
  },
});

const saveThread: Command = (draw) => {
  const [id, title] = [threadOf(draw), `title ${draw.serial}`];
  const saved = thread(id, { resourceId: draw.space, title });
  return writing("saveThread", { thread: saved }, ({ threads }) =>
    Object.assign(threads, { [id]: { title, metadata: {} } }),
  );
};

const updateThread: Command = (draw) => {
  const [id, title, metadata] = [
    threadOf(draw),
    `title ${draw.serial}`,
    { [draw.pick(["x", "y"])]: draw.serial },
  ];
  return {
    method: "updateThread",
    args: [{ id, title, metadata }],
    apply({ threads }) {
      if (!threads[id]) return due.refusal();
      threads[id] = { title, metadata: { ...threads[id].metadata, ...metadata } };
      return threads[id];
    },
  };
};

const deleteThread: Command = (draw, { threads }) => {
  const threadId = threadOf(draw);
  return (
    threads[threadId] &&
    writing("deleteThread", { threadId }, (state) => {
      delete state.threads[threadId];
      for (const [id, one] of Object.entries(state.messages))
        if (one.threadId === threadId) delete state.messages[id];
    })
  );
};

// Whether a message without a saved thread is refused is left open.
const saveMessage: Command = (draw, { threads }) => {
  const [threadId, [id, n], text] = [threadOf(draw), messageOf(draw), `text ${draw.serial}`];
  const saved = message(n, { id, threadId, resourceId: draw.space, content: saying(text) });
  return (
    threads[threadId] &&
    writing("saveMessages", { messages: [saved] }, ({ messages }) =>
      Object.assign(messages, { [id]: { threadId, text, n } }),
    )
  );
};

const deleteMessage: Command = (draw, { messages }) => {
  const [id] = messageOf(draw);
  return messages[id] && writing("deleteMessages", [id], (state) => delete state.messages[id]);
};

const getThread: Command = (draw) => {
  const threadId = threadOf(draw);
  return {
    method: "getThreadById",
    args: [{ threadId }],
    apply: ({ threads }) => threads[threadId] && { ...threads[threadId] },
  };
};

const listThreads: Command = ({ space }) => ({
  method: "listThreads",
  args: [{ filter: { resourceId: space } }],
  apply: ({ threads }) => ({ threads: due.anyOrder(Object.keys(threads).map((id) => ({ id }))) }),
});

const shown = ([id, { threadId, text }]: [string, State["messages"][string]]): object => ({
  id,
  threadId,
  content: saying(text),
});

const listMessages: Command = (draw) => {
  const threadId = threadOf(draw);
  return {
    method: "listMessages",
    args: [{ threadId }],
    apply(state) {
      const held = Object.entries(state.messages).filter(([, one]) => one.threadId === threadId);
      return { messages: held.sort(([, a], [, b]) => a.n - b.n).map(shown), total: held.length };
    },
  };
};

const byId: Command = (draw) => {
  const [id] = messageOf(draw);
  return {
    method: "listMessagesById",
    args: [{ messageIds: [id] }],
    apply: ({ messages }) => ({ messages: messages[id] ? [shown([id, messages[id]])] : [] }),
  };
};

function model({ capabilities }: ThreadCheck): PortModel<State> {
  const deletes = capabilities.deleteMessages ? [deleteThread, deleteMessage] : [deleteThread];
  return {
    initial: () => ({ threads: {}, messages: {} }),
    writes: [saveThread, saveMessage, saveMessage, saveMessage, updateThread, ...deletes],
    reads: [listMessages, getThread, listThreads, byId],
    races: [saveThread, updateThread, getThread],
  };
}

export const sequences = modelRule({ model, contract: published("threadStoreContract") });
// Mastra promises no atomic update beyond THR-03.
export const histories = historyRule({ model, needs: ["strict"] });
