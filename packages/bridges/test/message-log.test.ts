import * as bridges from "@portproof/bridges";
import { messageLogContract } from "@portproof/contracts";
import { expect, test } from "vitest";
import { specimens } from "../../mutants/src/message-log/index.js";
import { hiddenBy } from "./dressing.js";

// packages/interop/adapters plants faults in the frameworks' real classes.

/** Keeps a framework's own fields of a message in `extra`. */
const packed = (role, content, rest) => ({
  role,
  content,
  extra: JSON.parse(JSON.stringify(rest)),
});

const classOf = (type) =>
  class {
    constructor(fields) {
      Object.assign(this, fields, { type });
    }
  };

const chatHistory = (log) =>
  bridges.fromLangChainChatHistory(
    (id) => ({
      addMessages: (messages) =>
        log.append(
          id,
          messages.map(({ type, content, ...rest }) => packed(type, content, rest)),
        ),
      getMessages: async () =>
        (await log.read(id)).map(({ role, content, extra }) => ({
          ...extra,
          content,
          getType: () => role,
        })),
      clear: () => log.clear(id),
    }),
    {
      HumanMessage: classOf("user"),
      AIMessage: classOf("assistant"),
      SystemMessage: classOf("system"),
      ToolMessage: classOf("tool"),
      ChatMessage: classOf("generic"),
    },
  );

const fromItem = (item) =>
  item.type
    ? packed(item.role ?? "none", item.content ?? "-", { item: { ...item, content: 0 } })
    : item;
const toItem = (message) =>
  message?.extra
    ? { ...message.extra.item, role: message.role, content: message.content }
    : message;

const session = (log) =>
  bridges.fromAgentsSession((id) => ({
    addItems: (items) => log.append(id, items.map(fromItem)),
    getItems: async (last) => (await log.read(id, { last })).map(toItem),
    popItem: async () => toItem(await log.pop(id)),
    clearSession: () => log.clear(id),
  }));

const sessionStore = (log) => {
  const idOf = (key) => JSON.stringify(key);
  return bridges.fromClaudeSessionStore({
    append: (key, entries) =>
      log.append(
        idOf(key),
        entries.map(({ type, message, ...rest }) => packed(type, message.content, rest)),
      ),
    load: async (key) =>
      (await log.read(idOf(key))).map(({ role, content, extra }) => ({
        ...extra,
        type: role,
        message: { content },
      })),
    delete: (key) => log.clear(idOf(key)),
  });
};

const LAST = specimens.mutants.map(({ name }) => name).filter((name) => name.startsWith("last-"));

// Each lists the mistakes that the framework's interface leaves no way to make.
test.each([
  ["LangChain chat histories", chatHistory, { last: false }, LAST],
  ["Agents sessions", session, { roles: false }, []],
  [
    "Claude session stores",
    sessionStore,
    { last: false, branches: false, owners: false },
    [...LAST, "id-as-file-name", "id-as-like-pattern", "clears-by-prefix"],
  ],
])("the bridge for %s adds no fault and hides none", async (_, bridge, lacks, impossible) => {
  const mutants = specimens.mutants.filter(({ breaks }) => /^(LOG-0[1-6]|MOD|LIN)/.test(breaks));
  const hidden = await hiddenBy(bridge, messageLogContract, { ...specimens, mutants }, lacks);
  expect(hidden).toEqual(impossible);
});
