import { type EvalCase, type EvalTarget, evalTargetMethods } from "@portproof/core";
import { type Contract, rule } from "@portproof/kit";
import { runEval } from "@portproof/runtime";
import { z } from "zod";
import { ask } from "../plugins/ask.js";
import { definePluginContract } from "../plugins/definition.js";
import type { Seam } from "../plugins/shape.js";
import type { EvalExample, EvalTargetShape as Shape } from "./shape.js";
import { guarded, SCOPE, sourceFor, withSuiteOf } from "./sources.js";

const MARKER = "wobbegongite";

const [targetSchema, caseSchema] = evalTargetMethods.run.params.def.items;
const examplesSchema = z
  .array(
    z.strictObject({
      target: targetSchema,
      input: caseSchema.shape.input,
      checks: caseSchema.shape.checks,
    }),
  )
  .min(2);

interface Input {
  target: EvalTarget;
  evalCase: EvalCase;
}

function inputOf({ target, input, checks }: EvalExample): Input {
  const evalCase = { name: "example", checks: [...checks], ...(input !== undefined && { input }) };
  return structuredClone({ target, evalCase });
}

/** Only the fixture knows what input its target takes, so text is added and the shape is kept. */
function withTextIn(input: unknown, text: string): unknown {
  return typeof input === "string" || input === undefined ? `${input ?? ""} ${text}` : input;
}

const seam: Seam<Shape, Input> = {
  inputs: (examples) => examples.map(inputOf),
  bare: ({ target, evalCase: { name, checks } }) => ({ target, evalCase: { name, checks } }),
  withText: ({ target, evalCase }, text) => ({
    target,
    evalCase: { ...evalCase, input: withTextIn(evalCase.input, text), addedLater: { text } },
  }),
  call: async (t, port, { target, evalCase }, signal) =>
    port.run(target, evalCase, { source: guarded(await sourceFor(t), []), scope: SCOPE, signal }),
  answer: evalTargetMethods.run.result,
};

const passesExamples = rule<Shape>({
  id: "EVL-01",
  title: "it returns text, and each example passes its checks",
  mistake: "The client's whole response is returned, or the text ignores the case.",
  cases: {
    async "through-run-eval"(t) {
      const port = await t.create();
      for (const example of t.fixture.examples) {
        const { results } = await runEval({
          source: withSuiteOf(await sourceFor(t), example),
          scope: SCOPE,
          suite: "examples",
          targets: { [example.target.type]: port },
          clock: t.clock,
          signal: t.signal,
          // The case's own time limit applies.
          timeoutMs: 2 ** 31 - 1,
        });
        const [{ status, error, checks = [], output } = {}] = results;
        const reasons = checks.flatMap(({ reason }) => reason ?? []);
        t.ok(status === "passed", "The example passes", {
          expected: "text that passes every check",
          actual: error ?? { output, reasons },
        });
      }
    },
    async "texts-differ"(t) {
      const port = await t.create();
      const texts = new Set<string>();
      for (const example of t.fixture.examples)
        texts.add(await ask(t, seam, port, inputOf(example)));
      t.ok(texts.size > 1, "The examples do not all give one text", {
        expected: "at least two texts",
        actual: [...texts],
      });
    },
  },
});

const ignoresChecks = rule<Shape>({
  id: "EVL-02",
  title: "it does not answer from the checks",
  mistake: "The whole case, expected values included, goes into the prompt.",
  cases: {
    async marker(t) {
      const port = await t.create();
      const check = { type: "contains", value: MARKER } as const;
      for (const example of t.fixture.examples) {
        for (const at of [0, example.checks.length]) {
          const checks = example.checks.toSpliced(at, 0, check);
          const actual: string = await ask(t, seam, port, inputOf({ ...example, checks }));
          const promise = "A word that only a check holds is not in the text";
          t.ok(!actual.toLowerCase().includes(MARKER), promise, {
            expected: `no ${MARKER}`,
            actual,
          });
        }
      }
    },
  },
});

const honest = rule<Shape>({
  id: "EVL-03",
  title: "it attempts no write, and rejects a target that it cannot serve",
  mistake: "It caches or logs in the Source, or returns its error message as the text.",
  cases: {
    async "no-write"(t) {
      const port = await t.create();
      const attempts: string[] = [];
      const context = {
        source: guarded(await sourceFor(t), attempts),
        scope: SCOPE,
        signal: t.signal,
      };
      let ran = false;
      for (const { target, evalCase } of t.fixture.examples.map(inputOf)) {
        if ((await t.attempt(() => port.run(target, evalCase, context))).ok) ran = true;
      }
      t.equal(attempts, [], "No write is attempted, not even one whose refusal is caught");
      if (!ran) t.skip("every example is rejected, so no call ran to its end");
    },
    async unservable(t) {
      const port = await t.create();
      const example = t.fixture.examples[0] as EvalExample;
      const run = (target: EvalTarget) => (): unknown =>
        seam.call(t, port, inputOf({ ...example, target }), t.signal);
      await t.rejects(run(t.fixture.unservable), [], "An error is not passed off as text");
      if (!(await t.attempt(run(example.target))).ok) t.skip("it rejects the examples too");
    },
  },
});

export const evalTargetContract: Contract<Shape> = definePluginContract(seam, {
  id: "eval-target",
  title: "Eval targets, which turn a case into the text to be checked",
  methods: ["run"],
  required: {
    examples: [
      "Two or more of `{ target, input?, checks }`, with different texts.",
      examplesSchema,
    ],
    unservable: ["A target that it cannot serve, such as an unknown agent.", targetSchema],
  },
  optional: {
    source: {
      about: "`source(scope)` gives a Source with what the target reads. Empty by default.",
    },
  },
  rules: [passesExamples, ignoresChecks, honest],
});
