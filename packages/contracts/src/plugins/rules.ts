import {
  type CaseDefinition,
  type Check,
  deepFreeze,
  type Need,
  type Rule,
  rule,
} from "@portproof/kit";
import { ask, askWith } from "./ask.js";
import type { PluginShape, Seam } from "./shape.js";

// Taken at load, so that a test's fake timers cannot hold the suite up.
const { setTimeout, clearTimeout } = globalThis;
const ABORT_AFTER_MS = 20;
const PROMPTLY_MS = 2_000;
const MARKERS = ["quokkaberry", "zanzibarite", "marmalump"];

const AWKWARD_TEXTS = {
  "non-ascii": `Café 日本語 привет ${"🦭".repeat(150)}`,
  "quotes-and-braces": 'He said "no", didn\'t he? \\ {"a": [1} {{x}} $& (``` \n\t<b>',
  "100-kb": "a long line of filler text\n".repeat(3_800),
};

/** Writes a marker into every part of an answer that can be changed. */
function scribbleOn(value: unknown, marker: string): void {
  if (typeof value !== "object" || value === null) return;
  for (const inner of Object.values(value)) scribbleOn(inner, marker);
  Reflect.set(value, Array.isArray(value) ? value.length : "scribble", marker);
}

function markersIn(answer: unknown): string[] {
  return MARKERS.filter((marker) => JSON.stringify(answer).toLowerCase().includes(marker));
}

async function outcomeWithin(milliseconds: number, call: () => unknown): Promise<string> {
  let timer: NodeJS.Timeout | undefined;
  return Promise.race([
    (async () => call())().then(
      () => "resolved",
      () => "rejected",
    ),
    new Promise<string>((resolve) => {
      timer = setTimeout(resolve, milliseconds, "still pending");
    }),
  ]).finally(() => clearTimeout(timer));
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
  const answers = (change: (input: Input) => Input): CaseDefinition<S> => ({
    async check(t) {
      await ask(t, seam, await t.create(), change(firstOf(t)));
    },
  });
  const rejectsOnAbort = (abortWith: (controller: AbortController) => void): CaseDefinition<S> => ({
    async check(t) {
      const plugin = await backed(t, "stalled");
      const controller = new AbortController();
      abortWith(controller);
      const call = (): unknown => seam.call(t, plugin, firstOf(t), controller.signal);
      t.equal(
        await outcomeWithin(PROMPTLY_MS, call),
        "rejected",
        "The call rejects within 2 s of the abort",
      );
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
        ...Object.fromEntries(
          Object.entries(AWKWARD_TEXTS).map(([name, text]) => [
            name,
            answers((x) => seam.withText(x, text)),
          ]),
        ),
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
              scribbleOn(await ask(t, seam, plugin, input), MARKERS[0] as string);
              const again = await t.resolves(
                () => seam.call(t, plugin, structuredClone(input), t.signal),
                "The input is answered again",
              );
              t.equal(markersIn(again), [], "Changing an answer changes no later one");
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
            await new Promise((resolve) => setTimeout(resolve, 3));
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
          for (const _ of ["once", "again"]) {
            await t.rejects(
              () => seam.call(t, plugin, firstOf(t), t.signal),
              [],
              "The outage is passed on",
            );
          }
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
          setTimeout(() => controller.abort(), ABORT_AFTER_MS),
        ),
      },
    }),
  ];
}
