import { performance } from "node:perf_hooks";
import { type Check, type Need, type Rule, rule } from "../contract.js";
import { CaseFailure } from "../failure.js";
import type { Shape } from "../fixture.js";
import type { PortModel } from "./model.js";
import { allowanceMs, eachPass, type Progress } from "./passes.js";
import { callLines, type Mismatch, type Played, Player } from "./player.js";
import { type ContractImport, reproductionOf, wrongAnswer } from "./reproduction.js";
import { shrink } from "./shrink.js";
import { type Batch, type Step, stepsOfPass } from "./steps.js";

export interface ModelRuleOptions<S extends Shape, State> {
  model(t: Check<S>): PortModel<State, S["adapter"]>;
  contract: ContractImport;
  needs?: readonly Need<S>[];
  /** For a port that promises nothing about two open handles: one is closed before the next opens. */
  oneHandleAtATime?: { needs: readonly Need<S>[] };
  /** The rule set that added it. */
  since?: number;
}

function quickPass<State>({ reads, writes }: PortModel<State, never>): Batch {
  const kinds = new Set([...reads, ...writes]).size;
  return { sequences: 8 + 2 * kinds, length: 24, focus: [10, 8, 10, 8, 5] };
}

async function checkModel<S extends Shape, State>(
  t: Check<S>,
  options: ModelRuleOptions<S, State>,
  twoHandles: boolean,
): Promise<void> {
  const model = options.model(t);
  const play = async (
    steps: Step[],
    deadline?: number,
  ): Promise<Progress & { mismatch: Mismatch<State> | undefined }> => {
    const player = await new Player(t, model, twoHandles).start();
    const mismatch = await player.play(steps, { deadline });
    await player.end();
    return { checked: player.played.length, share: 1 - player.stepsLeft / steps.length, mismatch };
  };

  await eachPass(t, "calls", async (seed, deadline) => {
    const steps = (await stepsOfPass(t, seed, quickPass(model))).flat().map((step) => ({
      ...step,
      ...(model.unscoped && { sequence: 0 }),
      ...(options.oneHandleAtATime && { handle: 0 }),
    }));
    const { mismatch, ...progress } = await play(steps, deadline);
    if (!mismatch) return progress;
    const least = await shrink(
      mismatch,
      async (fewer) => (await play(fewer)).mismatch,
      performance.now() + 2 * allowanceMs(t),
    );
    const { call, answer } = least.played.at(-1) as Played<State>;
    const summary = `${call.method} gave another answer than the model (seed ${seed})`;
    throw new CaseFailure({
      ...wrongAnswer(summary, answer, least.allowed),
      calls: callLines(least.played),
      reproduction: reproductionOf(least, {
        contract: options.contract,
        setUp: model.setUp ?? [],
        settles: Boolean(t.fixture.settle),
      }),
    });
  });
}

/** MOD-01: generated call sequences, checked against a model and shrunk when they fail. */
export function modelRule<S extends Shape, State>(options: ModelRuleOptions<S, State>): Rule<S> {
  return rule<S>({
    id: "MOD-01",
    title: "generated sequences of calls get the answers that a simple model gives",
    mistake: "An earlier call left something behind: a cache entry, a counter or a deleted row.",
    needs: options.needs,
    since: options.since,
    tags: ["generated"],
    cases: {
      "one-handle": (t) => checkModel(t, options, false),
      [options.oneHandleAtATime ? "reopened" : "two-handles"]: {
        needs: ["reopen", ...(options.oneHandleAtATime?.needs ?? [])],
        mistake: "A handle remembers what another has since changed, or forgets it when reopened.",
        check: (t) => checkModel(t, options, true),
      },
    },
  });
}
