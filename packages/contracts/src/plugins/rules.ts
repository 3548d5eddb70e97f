import { setTimeout as delay } from "node:timers/promises";
import {
  type CaseDefinition,
  type Check,
  deepFreeze,
  type Need,
  type Rule,
  rule,
} from "@portproof/kit";
import { LENGTHS, mapValues, TEXTS, tamper } from "@portproof/probes";
import { ask, askWith } from "./ask.js";
import type { PluginShape, Seam } from "./shape.js";

const ABORT_AFTER_MS = 20;
const PROMPTLY_MS = 2_000;
const MARKERS = ["quokkaberry", "zanzibarite", "marmalump"];

const AWKWARD_TEXTS = {
  "non-ascii": `Café 日本語 привет ${"🦭".repeat(150)}`,
  "quotes-and-braces": 'He said "no", didn\'t he? \\ {"a": [1} {{x}} $& (``` \n\t<b>',
  "100-kb": "a long line of filler text\n".repeat(3_800),
};

// Joined, since each call may be a paid one.
const PROBING_TEXTS = {
  "odd-texts": [Object.values(TEXTS).flat().join(" ")],
  // A cut at any length up to 8 kB splits a surrogate pair in one of these two.
  "surrogate-pairs": ["", "x"].map((shift) => shift + "🦭".repeat(LENGTHS[3] >> 1)),
};

function markersIn(answer: unknown, markers: string[] = MARKERS): string[] {
  return markers.filter((marker) => JSON.stringify(answer).toLowerCase().includes(marker));
}

/** The rules that bind every plug-in. */
export function pluginRules<S extends PluginShape, Input>(seam: Seam<S, Input>): Rule<S>[] {
  const inputsOf = (t: Check<S>): Input[] => structuredClone(seam.inputs(t.fixture.examples));
  const firstOf = (t: Check<S>): Input => inputsOf(t)[0] as Input;
  const needs = (name: string): Need<S>[] => [name as Need<S>];
  const backed = async (t: Check<S>, member: "failing" | "stalled"): Promise<S["adapter"]> => {
    const plugin = (await t.fixture[member]?.({ signal: t.signal })) as S["adapter"];
    t.defer(() => t.fixture.dispose?.(plugin));
    return t.trace(member, plugin);
  };
  const answers = (...changes: ((input: Input) => Input)[]): CaseDefinition<S> => ({
    async check(t) {
      const plugin = await t.create();
      for (const change of changes) await ask(t, seam, plugin, change(firstOf(t)));
    },
  });
  const rejectsOnAbort = (abortWith: (controller: AbortController) => void): CaseDefinition<S> => ({
    async check(t) {
      const plugin = await backed(t, "stalled");
      const controller = new AbortController();
      abortWith(controller);
      const outcome = await Promise.race([
        t.attempt(() => seam.call(t, plugin, firstOf(t), controller.signal)),
        delay(PROMPTLY_MS, undefined, { signal: t.signal }),
      ]);
      const state = outcome ? (outcome.ok ? "resolved" : "rejected") : "still pending";
      t.equal(state, "rejected", "The call rejects within 2 s of the abort");
    },
  });

  return [
    rule<S>({
      id: "PLG-01",
      title: "the input is not modified",
      mistake: "It sorts, trims or annotates its argument in place. Copy it first.",
      tags: ["aliasing"],
      cases: {
        async unchanged(t) {
          const plugin = await t.create();
          for (const input of [...inputsOf(t), seam.withText(firstOf(t), " Padded Text ")]) {
            const before = structuredClone(input);
            await askWith(t, seam, plugin, input);
            t.equal(input, before, "The input is the same after the call");
          }
        },
        async frozen(t) {
          const plugin = await t.create();
          for (const input of inputsOf(t)) await askWith(t, seam, plugin, deepFreeze(input));
        },
      },
    }),
    rule<S>({
      id: "PLG-02",
      title: "the answer is plain JSON of the seam's shape, whatever the input holds",
      mistake: "An optional field is taken for granted, or text is cut or quoted without care.",
      cases: {
        "required-fields-only": answers(seam.bare),
        ...mapValues(AWKWARD_TEXTS, (text) => answers((x) => seam.withText(x, text))),
        ...mapValues(PROBING_TEXTS, (texts) => ({
          since: 2,
          ...answers(...texts.map((text) => (x: Input) => seam.withText(x, text))),
        })),
      },
    }),
    rule<S>({
      id: "PLG-03",
      title: "calls are independent",
      mistake: "State outlives a call: a chat history, a shared answer object or a field.",
      cases: {
        "changed-answer": {
          tags: ["aliasing"],
          async check(t) {
            const plugin = await t.create();
            for (const input of inputsOf(t)) {
              const first = await ask(t, seam, plugin, input);
              const before = markersIn(first, ["tampered"]);
              tamper(first);
              const again = await t.resolves(
                () => seam.call(t, plugin, structuredClone(input), t.signal),
                "The input is answered again",
              );
              t.equal(
                markersIn(again, ["tampered"]),
                before,
                "Changing an answer changes no later one",
              );
            }
          },
        },
        async "in-sequence-and-at-once"(t) {
          const plugin = await t.create();
          const expectOwn = async (marker: string): Promise<void> => {
            const answer = await ask(t, seam, plugin, seam.withText(firstOf(t), marker));
            const leaked = markersIn(answer).filter((found) => found !== marker);
            t.equal(leaked, [], "No word of another call's input is in the answer");
          };
          for (const marker of MARKERS) await expectOwn(marker);
          await Promise.all(MARKERS.map(expectOwn));
        },
      },
    }),
    rule<S>({
      id: "PLG-04",
      title: "equal input gives an equal answer, from any instance and at any time",
      mistake: "The answer holds a time, a counter or something random.",
      needs: needs("deterministic"),
      cases: {
        async repeated(t) {
          const plugin = await t.create();
          for (const input of inputsOf(t)) {
            const first = structuredClone(await ask(t, seam, plugin, input));
            t.clock.advance(400 * 86_400_000);
            // Long enough for a stamp from the wall clock to differ too.
            await delay(3);
            for (const asked of [plugin, await t.create()]) {
              t.equal(await ask(t, seam, asked, input), first, "The answer is the same again");
            }
          }
        },
      },
    }),
    rule<S>({
      id: "PLG-05",
      title: "a failing backend rejects the call",
      mistake: "A catch block returns a default, so an outage reads as an answer.",
      needs: needs("failing"),
      cases: {
        async outage(t) {
          const plugin = await backed(t, "failing");
          const call = (): unknown => seam.call(t, plugin, firstOf(t), t.signal);
          for (const _ of ["once", "again"]) await t.rejects(call, [], "The outage is passed on");
        },
      },
    }),
    rule<S>({
      id: "PLG-06",
      title: "the call rejects promptly once its signal aborts",
      mistake: "The signal is not passed to the client, or one that has already aborted is missed.",
      needs: needs("stalled"),
      cases: {
        before: rejectsOnAbort((controller) => controller.abort()),
        during: rejectsOnAbort((controller) =>
          delay(ABORT_AFTER_MS).then(() => controller.abort()),
        ),
      },
    }),
  ];
}
