import type { LogMessage } from "@portproof/core";
import { defineTable, probeRules, slot } from "@portproof/probes";
import { CHAT, holding, said } from "./checks.js";
import type { LogShape } from "./shape.js";

const table = defineTable<LogShape>();
const needs = [holding(100)];
const refusable = (id: string): boolean => !/^[a-z0-9]+$/.test(id);
const uuid = (n: number): string => `00000000-0000-4000-8000-${`${n}`.padStart(12, "0")}`;
// LOG-02/json-keys tries `__proto__`, for the logs that it reaches.
const json = slot.json({ allows: (value) => !JSON.stringify(value).includes("__proto__") });

const messages = table({
  needs,
  slots: {
    id: slot.key({ refusable, needs: ["anyId"] }),
    role: slot.name({ sample: (n) => (n % 2 ? "assistant" : "user"), needs: ["roles"], refusable }),
    content: slot.text(),
  },
  write: (log, { id, ...message }) => log.append(id, [message]),
  batch: {
    most: 1000,
    call: (log, rows) =>
      log.append(
        rows[0]?.id as string,
        rows.map(({ id: _, ...rest }) => rest),
      ),
  },
  rewrite: "adds",
  replay: "adds",
  maxRows: ({ window }) => window,
  reads: {
    read: { call: (log, { id }) => log.read(id), order: "written" },
    conversations: {
      needs: ["list"],
      by: [],
      shows: ["id"],
      distinct: true,
      call: async (log) => log.conversations?.(),
    },
  },
  changes: { clear: { needs: ["clear"], call: (log, { id }) => log.clear(id) } },
});

// The first table covers keys, counts, races and reopening.
const only = ["PRB-02", "PRB-06"];

const fields = table({
  name: "fields",
  needs: [...needs, "fields"],
  only,
  slots: {
    id: slot.key(),
    // The Claude Agent SDK's are UUIDs, and a store may count on that.
    messageId: slot.name({ sample: uuid, refusable: () => true }),
    name: slot.name({ optional: true }),
    extra: json,
  },
  write: (log, { id, extra, ...rest }) =>
    log.append(id, [{ ...said("text"), ...rest, extra: { extra } }]),
  rewrite: "adds",
  reads: {
    read: {
      order: "written",
      call: async (log, { id }) =>
        (await log.read(id)).map((one) => ({
          ...one,
          name: one.name ?? undefined,
          extra: one.extra?.extra,
        })),
    },
  },
});

const toolCalls = table({
  name: "tool",
  needs: [...needs, "tools"],
  only,
  slots: {
    id: slot.key(),
    callId: slot.name(),
    name: slot.name(),
    argument: json,
    answer: slot.text(),
  },
  write(log, { id, callId, name, argument, answer }) {
    const toolCalls = [{ id: callId, name, arguments: { argument } }];
    const answered: LogMessage = { role: "tool", name, toolCallId: callId, content: answer };
    return log.append(id, [{ role: "assistant", content: "", toolCalls }, answered]);
  },
  rewrite: "adds",
  reads: {
    read: {
      order: "written",
      async call(log, { id }) {
        const all = await log.read(id);
        return all.flatMap(({ role, content, toolCallId }, at) => {
          const made = all[at - 1]?.toolCalls?.find((one) => one.id === toolCallId);
          const row = { callId: toolCallId, name: made?.name, argument: made?.arguments?.argument };
          return role === "tool" ? [{ ...row, answer: content }] : [];
        });
      },
    },
  },
});

const owned = table({
  name: "owned",
  needs: ["owners"],
  only: ["PRB-01"],
  slots: { owner: slot.key({ refusable }), content: slot.text() },
  write: (log, { owner, content }) => log.append(CHAT, [said(content)], { owner }),
  rewrite: "adds",
  reads: {
    read: { call: (log, { owner }) => log.read(CHAT, { owner }) },
    conversations: {
      needs: ["list"],
      shows: [],
      call: async (log, { owner }) => (await log.conversations?.({ owner }))?.map(() => ({})),
    },
  },
  changes: { clear: { needs: ["clear"], call: (log, { owner }) => log.clear(CHAT, { owner }) } },
});

const branches = table({
  name: "side",
  needs: [...needs, "branches"],
  only: ["PRB-01", "PRB-09"],
  slots: {
    id: slot.key({ refusable, needs: ["anyId"] }),
    branch: slot.key({ refusable }),
    content: slot.text(),
  },
  write: (log, { id, branch, content }) => log.append(id, [said(content)], { branch }),
  rewrite: "adds",
  reads: {
    read: { call: (log, { id, branch }) => log.read(id, { branch }), order: "written" },
    listBranches: {
      needs: ["branchList"],
      by: ["id"],
      shows: ["branch"],
      distinct: true,
      call: async (log, { id }) => (await log.listBranches?.(id))?.map((branch) => ({ branch })),
    },
  },
  changes: {
    clear: { needs: ["clear"], call: (log, { id, branch }) => log.clear(id, { branch }) },
    clearConversation: { needs: ["clear"], by: ["id"], call: (log, { id }) => log.clear(id) },
  },
});

export const probes = probeRules([messages, fields, toolCalls, owned, branches], {
  since: 2,
  needs: { "PRB-06": ["strict"] },
});
