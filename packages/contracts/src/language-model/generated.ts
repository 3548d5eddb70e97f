// Cases whose replies fast-check chooses, and shrinks to the fewest events when one fails.
import { performance } from "node:perf_hooks";
import fc from "fast-check";
import { connect } from "./connect.js";
import { cutAt, recut } from "./framing.js";
import { call, reasoning, replyOf, text } from "./replies.js";
import type { ModelCase } from "./reply-cases.js";
import type { Scenario } from "./scripted-model.js";
import { type ModelCheck, WIRE } from "./shape.js";
import type { ModelReply, ModelReplyEvent } from "./wire.js";

const QUICK_RUNS = 20;
const WORDS = ["a", "Så ", "東京", "🦀", "مرحبا", '"q"', "\n", "x: y"];
const word = fc.constantFrom(...WORDS);
const places = (maxLength: number, max: number): fc.Arbitrary<number[]> =>
  fc.array(fc.nat(max), { maxLength, size: "max" });

/** Takes the next event from the block that each pick names. With no picks, block follows block. */
function interleaved(blocks: ModelReplyEvent[][], picks: number[]): ModelReplyEvent[] {
  const events: ModelReplyEvent[] = [];
  for (let left = blocks; left.length > 0; left = left.filter(({ length }) => length > 0)) {
    events.push(left[(picks[events.length] ?? 0) % left.length]?.shift() as ModelReplyEvent);
  }
  return events;
}

function replies(withReasoning: boolean, anyOrder: boolean): fc.Arbitrary<ModelReply> {
  const words = (maxLength: number): fc.Arbitrary<string[]> => fc.array(word, { maxLength });
  return fc
    .tuple(
      words(withReasoning ? 2 : 0),
      words(4),
      fc.array(fc.tuple(word, places(3, 30)), { maxLength: 3 }),
      places(anyOrder ? 16 : 0, 5),
    )
    .map(([thought, said, calls, picks]) => {
      const blocks = [
        reasoning(...thought),
        text(...said),
        ...calls.map(([city, cuts], at) =>
          call(`call_${at}`, "weather", ...cutAt(JSON.stringify({ city }), cuts)),
        ),
      ];
      return replyOf(
        interleaved(
          blocks.filter(({ length }) => length > 0),
          picks,
        ),
      );
    });
}

async function checkAll(t: ModelCheck, scenarios: fc.Arbitrary<Scenario>): Promise<void> {
  const scripted = await connect(t);
  let played = 0;
  const play = async (scenario: Scenario): Promise<void> => {
    for (const method of ["doStream", "doGenerate"] as const) {
      const exchange = await scripted.attempt(method, scenario);
      exchange?.givesContent();
      if (exchange) played++;
    }
  };
  const end = performance.now() + t.budgetMs;
  let { seed } = t;
  do {
    const interruptAfterTimeLimit = (t.timeoutMs - t.budgetMs) / 2;
    const { errorInstance, counterexample } = await fc.check(fc.asyncProperty(scenarios, play), {
      seed: seed++,
      numRuns: QUICK_RUNS,
      interruptAfterTimeLimit,
    });
    if (counterexample) throw errorInstance;
  } while (performance.now() < end);
  if (played === 0) scripted.unsupported();
}

export const generatedReplies: ModelCase = {
  tags: ["generated"],
  mistake: "What is kept from one event to the next holds only for the usual order of events.",
  check(t) {
    const { reasoning, gateway } = t.capabilities;
    return checkAll(
      t,
      replies(reasoning, gateway).map((reply) => ({ reply })),
    );
  },
};

export const generatedSplits: ModelCase = {
  tags: ["generated"],
  needs: [WIRE],
  check: (t) =>
    checkAll(
      t,
      fc
        .tuple(replies(false, false), places(24, 4000))
        .map(([reply, cuts]): Scenario => ({ reply, deliver: (http) => recut(http, cuts) })),
    ),
};
