import type { Check } from "@portproof/kit";
import { mapValues, onOneHandle, storeRule, together } from "@portproof/probes";
import { type ContentField, jsonCases, textCases } from "../stores/content.js";
import { appendRace, CHAT, dialogue, expectNewest, holding, read, said } from "./checks.js";
import type { LogShape } from "./shape.js";

function inOrder(count: number, batch: number, lasts: readonly number[] = []) {
  return async (t: Check<LogShape>): Promise<void> => {
    const log = await t.create();
    for (let from = 0; from < count; from += batch) {
      const messages = dialogue(count).slice(from, from + batch);
      await t.resolves(() => log.append(CHAT, messages), "Messages can be appended");
    }
    for (const last of lasts) {
      const promise = `last: ${last} is the newest ${last}, oldest first`;
      expectNewest(t, await read(t, log, CHAT, { last }), dialogue(count).slice(-last), promise);
    }
    expectNewest(
      t,
      await read(t, log, CHAT),
      dialogue(count),
      "Messages read back in append order",
    );
  };
}

export const order = storeRule<LogShape>({
  id: "LOG-01",
  title: "messages read back in append order, and `last: n` is the newest n, oldest first",
  mistake: "The order is a timestamp that a batch shares, or a number that sorts as text.",
  cases: {
    "one-batch": inOrder(12, 12),
    "many-calls": inOrder(12, 1),
    "past-100": {
      tags: ["large"],
      mistake: "Only the backend's first page is read, or old messages are dropped.",
      check: inOrder(130, 110),
    },
    last: {
      needs: ["last"],
      mistake: "The limit takes the oldest, or the newest are not turned round again.",
      check: inOrder(11, 11, [1, 10, 11, 12, 50]),
    },
    "last-past-100": {
      needs: ["last"],
      tags: ["large"],
      mistake: "`last` is passed on as the backend's page size, which has a maximum.",
      check: inOrder(102, 51, [101]),
    },
    "last-zero": {
      needs: ["last"],
      mistake: "`slice(-0)` and `if (last)` both take 0 for everything.",
      async check(t) {
        const log = await t.create();
        await log.append(CHAT, dialogue(2));
        const answer = await t.attempt(() => log.read(CHAT, { last: 0 }));
        t.equal(answer.ok ? answer.value : [], [], "last: 0 returns nothing, or is refused");
      },
    },
    async "nothing-appended"(t) {
      const log = await t.create();
      t.equal(await read(t, log, CHAT), [], "A new conversation is empty");
      await log.append(CHAT, dialogue(2));
      await t.attempt(() => log.append(CHAT, []));
      expectNewest(t, await read(t, log, CHAT), dialogue(2), "An empty append changes nothing");
    },
  },
});

const text: ContentField<LogShape, string> = {
  write: (log, { uid }, content) => log.append(uid, [said(content)]),
  read: async (log, { uid }) => (await log.read(uid))[0]?.content,
};

const inPart = jsonCases<LogShape>([
  {
    write: (log, { uid }, data) => log.append(uid, [said([{ type: "data", data }])]),
    async read(log, { uid }) {
      const [message] = await log.read(uid);
      return (message?.content[0] as { data?: unknown } | undefined)?.data;
    },
  },
]);

export const whole = storeRule<LogShape>({
  id: "LOG-02",
  title: "role and content come back whole, and equal messages are both kept",
  mistake: "Content is trimmed, normalised, or parsed because it looks like JSON or a date.",
  cases: {
    ...textCases([text]),
    roles: {
      mistake: "Every role but the user's is stored as the assistant's, or is left out.",
      async check(t) {
        const log = await t.create();
        const roles = ["system", "user", "user", "assistant", "assistant"];
        const messages = roles.map((role, at) => ({ role, content: `text ${at}` }));
        await log.append(CHAT, structuredClone(messages));
        expectNewest(t, await read(t, log, CHAT), messages, "Each message keeps its role");
      },
    },
    "equal-messages": {
      mistake: "Messages are keyed by their content, so a second “yes” is dropped.",
      async check(t) {
        const log = await t.create();
        await log.append(CHAT, [said("yes"), said("yes")]);
        await log.append(CHAT, [said("yes")]);
        expectNewest(
          t,
          await read(t, log, CHAT),
          Array(3).fill(said("yes")),
          "Equal messages are kept",
        );
      },
    },
    parts: {
      needs: ["parts"],
      mistake: "Parts are flattened to their text, or those of an unknown type are dropped.",
      async check(t) {
        const log = await t.create();
        const look = { type: "text", text: "look" };
        const image = { type: "image_url", image_url: { url: "data:image/png;base64,AAAA" } };
        const messages = [said([look]), said([look, image, look])];
        await log.append(CHAT, structuredClone(messages));
        expectNewest(t, await read(t, log, CHAT), messages, "Parts come back as they were written");
      },
    },
    ...mapValues(inPart, (one, name) => ({
      ...one,
      needs: name === "json-keys" ? (["parts", "protoKeys"] as const) : (["parts"] as const),
    })),
  },
});

export const concurrent = storeRule<LogShape>({
  id: "LOG-03",
  title: "concurrent appends lose nothing",
  mistake: "An append reads the history, adds to it and writes it back, with no lock.",
  cases: {
    "one-conversation": { ...onOneHandle(appendRace()), needs: [holding(11)] },
    "single-messages": {
      ...onOneHandle(appendRace((log, id, message) => log.appendOne?.(id, message))),
      since: 2,
      needs: ["single", holding(11)],
    },
    "many-conversations": onOneHandle(async (t, handle) => {
      const append = (n: number): Promise<unknown> => handle(n).append(`chat${n}`, [said(`${n}.`)]);
      await t.resolves(() => together(append), "Concurrent appends succeed");
      const held = await together((n) => read(t, handle(n), `chat${n}`));
      const expected = held.map((_, n) => [said(`${n}.`)]);
      t.equal(held, expected, "Each conversation keeps its message");
    }),
  },
});
