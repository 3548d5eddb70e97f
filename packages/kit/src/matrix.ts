import type { Contract } from "./contract.js";
import type { Outcome } from "./execute.js";
import type { FailureKind } from "./failure.js";
import type { Fixture, Shape } from "./fixture.js";
import { isSlow, type PlanOptions } from "./plan.js";
import { openSession } from "./session.js";
import { unknownName } from "./suggest.js";

/** An adapter with one mistake that someone would really make. */
export interface Mutant<S extends Shape> {
  name: string;
  /** The id of the rule that must catch it. */
  breaks: string;
  mistake: string;
  /** Only for a rule that is about exactly that: the mutant may be caught by this failure too. */
  by?: Extract<FailureKind, "timeout" | "unhandled">;
  fixture: Fixture<S>;
}

/** A correct adapter that uses the freedom a contract leaves. */
export interface Variant<S extends Shape> {
  name: string;
  fixture: Fixture<S>;
}

/** The evidence that a contract catches what is wrong and passes what is right. */
export interface Proof<S extends Shape> {
  mutants: readonly Mutant<S>[];
  variants: readonly Variant<S>[];
}

export interface MutantResult {
  contract: string;
  mutant: string;
  mistake: string;
  target: string;
  /** The target rule failed on an assertion. A crash or another rule's failure does not count. */
  caught: boolean;
  caughtBy: string[];
  /** Why the target rule did not catch it. */
  message?: string;
}

export interface MatrixOptions extends Pick<PlanOptions, "seed" | "timeoutMs"> {
  /** Runs only the rule that the mutant names. Otherwise the other rules' quick cases run too. */
  targetOnly?: boolean;
}

function missed({ failure, unsupported, skipped }: Outcome): string {
  if (failure) return `failed without an assertion (${failure.summary})`;
  if (unsupported) return `needs ${unsupported}`;
  return skipped ? "was skipped" : "passed";
}

export async function runMutant<S extends Shape>(
  contract: Contract<S>,
  mutant: Mutant<S>,
  { targetOnly = false, ...options }: MatrixOptions = {},
): Promise<MutantResult> {
  const { breaks: target, mistake } = mutant;
  const ruleIds = contract.rules.map(({ id }) => id);
  if (!ruleIds.includes(target)) throw unknownName(`rule of ${mutant.name}`, target, ruleIds);
  const others = contract.rules
    .flatMap(({ cases }) => (targetOnly ? [] : cases))
    .filter(({ tags }) => !isSlow(tags))
    .map(({ id }) => id);
  const session = openSession(contract, mutant.fixture, { ...options, rules: [target, ...others] });
  const caughtBy: string[] = [];
  const misses: string[] = [];
  for (const planned of session.plan.cases) {
    if (caughtBy.includes(planned.rule)) continue;
    const outcome = await session.execute(planned);
    const onTarget = planned.rule === target;
    const kind = outcome.failure?.kind;
    if (kind === "assertion" || (onTarget && kind && kind === mutant.by)) {
      caughtBy.push(planned.rule);
    } else if (onTarget) misses.push(`${planned.id} ${missed(outcome)}`);
  }
  await session.close();
  const caught = caughtBy.includes(target);
  const result = { contract: contract.id, mutant: mutant.name, mistake, target, caught, caughtBy };
  return caught ? result : { ...result, message: misses.join("; ") };
}

export async function runMatrix<S extends Shape>(
  contract: Contract<S>,
  mutants: readonly Mutant<S>[],
  options: MatrixOptions = {},
): Promise<MutantResult[]> {
  const results: MutantResult[] = [];
  for (const mutant of mutants) results.push(await runMutant(contract, mutant, options));
  return results;
}

/** The rules that an adapter can break and that no mutant names. */
export function rulesWithoutMutant<S extends Shape>(
  contract: Contract<S>,
  mutants: readonly Mutant<S>[],
): string[] {
  return contract.rules
    .filter(
      ({ id, builtIn, proved }) =>
        !builtIn && !proved && !mutants.some(({ breaks }) => breaks === id),
    )
    .map(({ id }) => id);
}
