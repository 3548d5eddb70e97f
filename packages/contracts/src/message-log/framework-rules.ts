import { performance } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import type { FrameworkLog, LogMessage } from "@portproof/core";
import type { CaseDefinition, Check, Need } from "@portproof/kit";
import {
  onOneHandle,
  onTwoHandles,
  RACERS,
  type Race,
  storeRule,
  TEXTS,
  together,
} from "@portproof/probes";
import { CHAT, dialogue, holding, read, said } from "./checks.js";
import type { LogShape } from "./shape.js";

/** A case's `needs` see to it that the members which it calls are there. */
type Log = Required<FrameworkLog>;
type Write = (log: Log, id: string, messages: LogMessage[]) => Promise<unknown>;

const inBatch: Write = (log, id, messages) => log.append(id, messages);
const oneByOne: Write = async (log, id, messages) => {
  for (const message of messages) await log.appendOne(id, message);
};

/** Shaped as a UUID, for a column of that type, and in falling order. */
const idOf = (n: number): string => `${9 - n}0000000-0000-4000-8000-000000000000`;

const call = (id: string, city: string) => ({
  id,
  name: "weather",
  arguments: { city, days: [1] },
});
const answer = (toolCallId: string, content: string): LogMessage => ({
  role: "tool",
  name: "weather",
  toolCallId,
  content,
});

const TOOL_USE: LogMessage[] = [
  said("Oslo or Rome?"),
  { role: "assistant", content: "", toolCalls: [call("call_b", "Oslo"), call("call_a", "Rome")] },
  answer("call_a", '{"rain":false}'),
  answer("call_b", ""),
  {
    role: "assistant",
    content: "Once more.",
    toolCalls: [{ ...call("call_c", ""), arguments: {} }],
  },
  answer("call_c", '{"rain":false}'),
];

const withFields = (messages: LogMessage[]): LogMessage[] =>
  messages.map((message, n) => ({
    name: `speaker${n}`,
    ...message,
    messageId: idOf(n),
    extra: { source: { page: n, tags: ["a"], seen: false } },
  }));

const SAMPLES = {
  tools: [["tools"], TOOL_USE],
  fields: [["fields"], withFields([{ role: "system", content: "Be brief." }, ...dialogue(2)])],
  "tools-with-fields": [["tools", "fields"], withFields(TOOL_USE)],
  "own-roles": [
    ["roles"],
    ["critic", "Critic", "developer"].map((role) => ({ role, content: "No." })),
  ],
} as const;

/** A log may give a message an id or further fields, and `null` or `[]` for what it lacks. */
function asWritten(held: LogMessage, written: LogMessage | undefined): LogMessage {
  const { role, content, messageId, name, toolCalls, toolCallId, extra = {} } = held;
  return {
    role,
    content,
    messageId: written?.messageId && messageId,
    name: name ?? undefined,
    toolCalls: toolCalls?.length ? toolCalls : undefined,
    toolCallId: toolCallId ?? undefined,
    extra: written?.extra && (extra?.source ? { source: extra.source } : extra),
  };
}

function samples(write: Write, prefix = ""): Record<string, CaseDefinition<LogShape>> {
  const cases = Object.entries(SAMPLES).map(([name, [needs, messages]]) => {
    const check = async (t: Check<LogShape>): Promise<void> => {
      const log = (await t.create()) as Log;
      // In two conversations, since a message's id is no key of the whole log.
      const ids = [CHAT, "chat2"];
      for (const id of ids) {
        await t.resolves(
          () => write(log, id, structuredClone([...messages])),
          "These are accepted",
        );
      }
      for (const reader of t.fixture.reopen ? [log, await t.reopen(log)] : [log]) {
        for (const id of ids) {
          const held = await t.resolves(() => reader.read(id), "The conversation can be read");
          const fields = held.map((one, at) => asWritten(one, messages[at]));
          t.equal(fields, messages, "Each message comes back with its fields");
        }
      }
    };
    // The Agents SDK makes an item of each tool call.
    const room = holding(messages.length + (needs[0] === "tools" ? 2 : 0));
    return [prefix + name, { needs: [...needs, room, ...(prefix ? ["single"] : [])], check }];
  });
  return Object.fromEntries(cases);
}

export const fields = storeRule<LogShape>({
  id: "LOG-07",
  title: "tool calls, their answers, ids, names, extra fields and other roles come back whole",
  mistake: "Only role and content are stored, or a message with empty content is dropped.",
  since: 2,
  cases: samples(inBatch),
});

export const routes = storeRule<LogShape>({
  id: "LOG-08",
  title: "every way to append does what `append` does",
  mistake: "One method has code of its own, which does less or writes elsewhere.",
  since: 2,
  cases: {
    "one-among-batches": {
      needs: ["single", holding(5)],
      async check(t) {
        const log = (await t.create()) as Log;
        for (const [at, message] of dialogue(5).entries()) {
          const write = at === 2 ? inBatch : oneByOne;
          await t.resolves(() => write(log, CHAT, [message]), "One message can be appended");
          t.equal(await read(t, log, CHAT), dialogue(at + 1), "Each message joins the end");
        }
      },
    },
    ...samples(oneByOne, "one-with-"),
    shorthand: {
      needs: ["shorthand", holding(3)],
      async check(t) {
        const log = (await t.create()) as Log;
        for (const [at, content] of [...TEXTS.whitespace, '{"a":1}'].entries()) {
          await log.append(`chat${at}`, dialogue(1));
          const roles = ["assistant", "user"] as const;
          for (const role of roles) {
            await t.resolves(
              () => log.appendText(`chat${at}`, role, content),
              "A text is accepted",
            );
          }
          const expected = [...dialogue(1), ...roles.map((role) => ({ role, content }))];
          t.equal(await read(t, log, `chat${at}`), expected, "A text joins the end, in its role");
        }
      },
    },
  },
});

async function pop(t: Check<LogShape>, log: FrameworkLog): Promise<LogMessage | undefined> {
  const taken = await t.resolves(() => log.pop?.(CHAT), "pop succeeds");
  return taken ? { role: taken.role, content: taken.content } : undefined;
}

const PICTURE: LogMessage["content"] = [
  { type: "text", text: "Look." },
  { type: "image_url", image_url: { url: "data:image/png;base64,AAAA" } },
];

function poppedWhole(need: Need<LogShape>, messages: LogMessage[]): CaseDefinition<LogShape> {
  return {
    needs: [need],
    mistake: "pop decodes the message in another way than read does.",
    async check(t) {
      const log = (await t.create()) as Log;
      await log.append(CHAT, structuredClone(messages));
      for (const message of messages.toReversed()) {
        t.equal(asWritten(Object(await log.pop(CHAT)), message), message, "It comes back whole");
      }
    },
  };
}

const popRace: Race<LogShape> = async (t, handle) => {
  const all = dialogue(RACERS + 2);
  await handle(0).append(CHAT, structuredClone(all));
  const taken = await together((n) => pop(t, handle(n)));
  const texts = (list: (LogMessage | undefined)[]): unknown[] =>
    list.map((one) => one?.content).sort();
  t.equal(texts(taken), texts(all.slice(2)), "Each of the newest messages goes to one caller");
  t.equal(await read(t, handle(0), CHAT), all.slice(0, 2), "The older ones stay");
};

export const popping = storeRule<LogShape>({
  id: "LOG-09",
  title: "`pop` removes the newest message of that conversation, and gives it to one caller",
  mistake: "pop takes the oldest, leaves the message, or removes every message that equals it.",
  since: 2,
  needs: ["pop", holding(12)],
  cases: {
    async "newest-first"(t) {
      const log = await t.create();
      t.equal(await pop(t, log), undefined, "A new conversation has nothing to pop");
      const all = [...dialogue(10), said("yes"), said("yes")];
      await log.append(CHAT, structuredClone(all));
      await log.append("chat10", [said("yes")]);
      do {
        t.equal(await pop(t, log), all.pop(), "pop gives the newest message");
        t.equal(await read(t, log, CHAT), all, "pop removes that message alone");
      } while (all.length > 0);
      t.equal(await pop(t, log), undefined, "An emptied conversation has nothing to pop");
      t.equal(await read(t, log, "chat10"), [said("yes")], "Another conversation is as it was");
    },
    "append-after-pop": {
      mistake: "A counter or a cache is not told of the pop.",
      async check(t) {
        const first = await t.create();
        const second = t.fixture.reopen ? await t.reopen(first) : first;
        await first.append(CHAT, [...dialogue(2), said("undone")]);
        await read(t, first, CHAT);
        await pop(t, second);
        await t.resolves(() => first.append(CHAT, dialogue(3).slice(2)), "An append succeeds");
        t.equal(await read(t, first, CHAT), dialogue(3), "It takes the popped message's place");
      },
    },
    "with-fields": poppedWhole("fields", withFields(dialogue(1))),
    // One call and no text, since a framework may pop each as an item of its own.
    "with-tools": poppedWhole("tools", [
      { role: "assistant", content: "", toolCalls: [call("call_a", "Rome")] },
      answer("call_a", '{"rain":false}'),
    ]),
    "with-parts": poppedWhole("parts", [{ role: "user", content: PICTURE }]),
    "with-json-text": poppedWhole("pop", [said('{"a":1}'), said("[1]")]),
    unlisted: {
      needs: ["list"],
      mistake: "The conversation's own row outlives its last message.",
      async check(t) {
        const log = (await t.create()) as Log;
        await log.append(CHAT, dialogue(1));
        await pop(t, log);
        t.equal(await log.conversations(), [], "An emptied conversation is not listed");
      },
    },
    concurrent: {
      ...onOneHandle(popRace),
      mistake: "pop reads the newest message and then removes it, with no lock.",
    },
    "concurrent-handles": {
      ...onTwoHandles({ popRace }).popRace,
      needs: ["reopen"],
    } as CaseDefinition<LogShape>,
  },
});

export const listing = storeRule<LogShape>({
  id: "LOG-10",
  title:
    "a listing tells when a conversation last grew, and a branch is no part of its conversation",
  mistake: "The branch is left out of the key, or keys are matched by their prefix.",
  since: 2,
  cases: {
    "changed-at": {
      needs: ["changedAt"],
      mistake: "The time is in seconds, or is set by the first append alone.",
      async check(t) {
        const log = (await t.create()) as Log;
        const stampOfAppend = async (): Promise<number> => {
          await log.append(CHAT, dialogue(1));
          return (await log.conversations())[0]?.changedAt as number;
        };
        const first = await stampOfAppend();
        const expected = "whole milliseconds since 1970";
        t.ok(Number.isInteger(first) && first > 1e11, "The time has its unit", {
          expected,
          actual: first,
        });
        // A backend may count in whole seconds.
        const until = performance.now() + 2000;
        let last = first;
        for (let late = false; last <= first && !late; last = await sleep(50).then(stampOfAppend)) {
          late = performance.now() > until;
        }
        t.ok(last > first, "An append moves the time on", {
          expected: `over ${first}`,
          actual: last,
        });
      },
    },
    "branch-and-conversation": {
      needs: ["branches"],
      async check(t) {
        const log = (await t.create()) as Log;
        const side = { branch: "a" };
        const both = async (): Promise<LogMessage[][]> => [
          await read(t, log, CHAT),
          await read(t, log, CHAT, side),
        ];
        await log.append("chat2", [said("elsewhere")], { branch: "b" });
        await log.append(CHAT, [said("side")], side);
        await log.append(CHAT, [said("main")]);
        t.equal(await both(), [[said("main")], [said("side")]], "Each holds its own messages");
        const { list, branchList, clear } = t.capabilities;
        const ids = list ? (await log.conversations()).map(({ id }) => id) : [CHAT];
        t.equal(ids, [CHAT], "A branch is not listed as a conversation");
        if (branchList) t.equal(await log.listBranches(CHAT), ["a"], "Branches alone are listed");
        if (!clear) return;
        await log.clear(CHAT, side);
        t.equal(await both(), [[said("main")], []], "Clearing a branch spares its conversation");
      },
    },
  },
});
