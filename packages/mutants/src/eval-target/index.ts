import type { EvalExample, evalTargetContract } from "@portproof/contracts";
import type { EvalCase, EvalTarget, Source } from "@portproof/core";
import { PluginSpecimens } from "../shared/plugins.js";
import type { ShapeOf, Specimens } from "../shared/specimens.js";

type Shape = ShapeOf<typeof evalTargetContract>;
type Input = { target: EvalTarget; evalCase: EvalCase; source: Source; scope: string };

const examples: EvalExample[] = ["tea", "rain"].map((input) => ({
  target: { type: "agent", agent: "parrot" },
  input,
  checks: [{ type: "contains", value: "You said" }],
}));

async function sound({ target, evalCase }: Input): Promise<string> {
  if (target.agent !== "parrot") throw new Error(`There is no agent ${target.agent}`);
  return `You said ${evalCase.input ?? "nothing"}`;
}

const shop = new PluginSpecimens<Shape, Input, string>({
  sound,
  fixtureOf: (make) => ({
    examples,
    unservable: { type: "agent", agent: "nobody" },
    create() {
      const call = make();
      return {
        run: (target, evalCase, { source, scope, signal }) =>
          call({ target, evalCase, source, scope }, signal),
      };
    },
  }),
  textOf: ({ evalCase }) => `${evalCase.input ?? ""}`,
  saying: (answer, text) => `${answer} ${text}`,
  fallback: "",
  edit: ({ target }) => void Object.assign(target, { model: "default" }),
  optionalOf: ({ evalCase }) => evalCase.input,
});

const transcript = { apiVersion: "v1", kind: "Transcript", metadata: { name: "last" }, spec: {} };

export const specimens: Specimens<Shape> = {
  reference: { ...shop.fixture(), name: "an agent that repeats its input" },
  mutants: [
    ...shop.sharedMutants(),
    shop.mutant(
      "EVL-01",
      "returns-response",
      "returns the client's whole response",
      async (input) => ({ text: await sound(input) }),
    ),
    shop.mutant("EVL-01", "one-constant", "never passes the input on", (input) =>
      sound({ ...input, evalCase: { ...input.evalCase, input: undefined } }),
    ),
    shop.mutant(
      "EVL-01",
      "returns-the-prompt",
      "returns what it sent, not the reply",
      ({ evalCase }) => `${evalCase.input}`,
    ),
    shop.mutant(
      "EVL-02",
      "echoes-checks",
      "puts the whole case into the prompt",
      async (input) => `${await sound(input)} ${JSON.stringify(input.evalCase)}`,
    ),
    shop.mutant(
      "EVL-02",
      "hints-first-check",
      "gives the first expected value as a hint",
      async (input) => `${await sound(input)} ${input.evalCase.checks[0]?.value}`,
    ),
    shop.mutant("EVL-03", "error-as-text", "returns the message from its catch block", (input) =>
      sound(input).catch(String),
    ),
    shop.mutant(
      "EVL-03",
      "logs-to-source",
      "saves a transcript, and ignores the refusal",
      async (input) => {
        await input.source.save?.(input.scope, transcript).catch(() => {});
        return sound(input);
      },
    ),
  ],
  variants: [
    ...shop.sharedVariants(),
    {
      name: "reads-the-source",
      fixture: shop.fixture(
        () => (input) => input.source.list(input.scope).then(() => sound(input)),
      ),
    },
  ],
};
