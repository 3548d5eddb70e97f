import type { LogMessage } from "@portproof/core";
import type { CaseDefinition, Check } from "@portproof/kit";
import {
  intercept,
  MEDDLING,
  mapValues,
  onTwoHandles,
  storeRule,
  watchArguments,
} from "@portproof/probes";
import { LOOKALIKE_IDS } from "../stores/samples.js";
import { appendRace, CHAT, dialogue, expectNewest, holding, read, said } from "./checks.js";
import type { LogShape } from "./shape.js";

function apart(pairs: readonly (readonly [string, string])[]) {
  return async (t: Check<LogShape>): Promise<void> => {
    const log = await t.create();
    const accepted: string[] = [];
    for (const id of [CHAT, ...pairs.flat()]) {
      if ((await t.attempt(() => log.append(id, [said(`in ${id}.`)]))).ok) accepted.push(id);
    }
    t.ok(accepted.includes(CHAT), "An id of letters and digits is accepted");
    for (const id of accepted) {
      t.equal(await read(t, log, id), [said(`in ${id}.`)], "A conversation holds its own alone");
    }
  };
}

export const separate = storeRule<LogShape>({
  id: "LOG-04",
  title: "conversations and logs share nothing, whatever their ids look like",
  mistake: "An id is folded, cleaned into a file name, or matched as a pattern or a prefix.",
  cases: {
    ...mapValues(LOOKALIKE_IDS, (pairs) => ({ needs: ["anyId" as const], check: apart(pairs) })),
    "two-logs": {
      mistake: "Conversations are kept in a variable of the module, or the table is ignored.",
      async check(t) {
        const [one, other] = [await t.create(), await t.create()];
        await one.append(CHAT, [said("one")]);
        t.equal(await read(t, other, CHAT), [], "A second log starts empty");
        await other.append(CHAT, [said("other")]);
        t.equal(await read(t, other, CHAT), [said("other")], "A log holds its own messages alone");
        if (t.capabilities.clear) await other.clear(CHAT);
        t.equal(await read(t, one, CHAT), [said("one")], "One log does not change another");
      },
    },
  },
});

function clears(count: number) {
  return async (t: Check<LogShape>): Promise<void> => {
    const log = await t.create();
    await log.append(CHAT, dialogue(count));
    t.ok((await read(t, log, CHAT)).length > 0, "The conversation is there before it is cleared");
    await t.resolves(() => log.clear(CHAT), "clear succeeds");
    t.equal(await read(t, log, CHAT), [], "A cleared conversation is empty");
    await t.resolves(() => log.append(CHAT, dialogue(2)), "The id can be used again");
    expectNewest(t, await read(t, log, CHAT), dialogue(2), "It then holds only the new messages");
  };
}

export const clearing = storeRule<LogShape>({
  id: "LOG-05",
  title: "`clear` empties that conversation alone, and the id can be used again",
  mistake: "A cache or a deleted flag outlives the clear.",
  needs: ["clear"],
  cases: {
    short: clears(3),
    long: {
      tags: ["large"],
      mistake: "What to remove is listed under a default limit.",
      check: clears(130),
    },
    "spares-others": {
      mistake: "clear empties the whole store, or matches the id as a prefix or a pattern.",
      async check(t) {
        const log = await t.create();
        const { prefixes, wildcards, "letter-case": cased } = LOOKALIKE_IDS;
        const pairs = [...prefixes, ...wildcards.map((pair) => pair.toReversed()), ...cased];
        for (const [cleared = "", kept = ""] of pairs) {
          if (!(await t.attempt(() => log.append(kept, [said("kept")]))).ok) continue;
          await t.attempt(() => log.append(cleared, [said("cleared")]));
          const before = await read(t, log, kept);
          // Two ids that are taken for one are LOG-04's to report.
          if (before.length !== 1) continue;
          await t.attempt(() => log.clear(cleared));
          t.equal(await read(t, log, kept), before, `Clearing ${cleared} spares ${kept}`);
        }
      },
    },
  },
});

function owns(meddling: (t: Check<LogShape>) => Parameters<typeof intercept>[1]) {
  return {
    needs: ["strict"],
    tags: ["aliasing"],
    mistake: "The caller's messages are kept or changed, or the stored ones are handed out.",
    async check(t) {
      const log = intercept(await t.create(), meddling(t));
      const parts = t.capabilities.parts ? [said([{ type: "text", text: "nested" }])] : [];
      const messages: LogMessage[] = [...dialogue(2), ...parts];
      await t.resolves(() => log.append(CHAT, messages), "Messages can be appended");
      if (t.capabilities.last) await log.read(CHAT, { last: 1 });
      await log.read(CHAT);
      expectNewest(t, await read(t, log, CHAT), messages, "The log owns what it holds");
    },
  } satisfies CaseDefinition<LogShape>;
}

export const handlesAndOwnership = storeRule<LogShape>({
  id: "LOG-06",
  title: "with `reopen` all of this holds across handles; with `strict` the log owns its messages",
  mistake: "A handle keeps writes in a buffer, or a copy or a counter of its own.",
  cases: {
    "after-dispose": {
      needs: ["reopen"],
      async check(t) {
        const first = await t.create();
        await first.append(CHAT, dialogue(2));
        await t.dispose(first);
        const second = await t.reopen(first);
        await second.append(CHAT, dialogue(4).slice(2));
        expectNewest(
          t,
          await read(t, second, CHAT),
          dialogue(4),
          "A new handle continues the history",
        );
      },
    },
    "taking-turns": {
      needs: ["reopen"],
      async check(t) {
        const first = await t.create();
        const second = await t.reopen(first);
        for (const [at, message] of dialogue(4).entries()) {
          const [writer, reader] = at % 2 === 0 ? [first, second] : [second, first];
          await writer.append(CHAT, [message]);
          expectNewest(
            t,
            await read(t, reader, CHAT),
            dialogue(at + 1),
            "Each handle sees the other's",
          );
        }
        if (!t.capabilities.clear) return;
        await second.clear(CHAT);
        t.equal(await read(t, first, CHAT), [], "A clear holds on the other handle");
      },
    },
    ...mapValues(onTwoHandles({ "concurrent-handles": appendRace() }), (one) => ({
      ...one,
      needs: ["reopen" as const, holding(11)],
    })),
    ...mapValues(MEDDLING, (meddling) => owns(() => meddling)),
    "argument-untouched": owns(watchArguments),
  },
});
