import { createRequire } from "node:module";
import { afterAll, describe, expect, type TestContext, test, vi } from "vitest";
import type { Contract } from "./contract.js";
import type { Fixture, Shape } from "./fixture.js";
import type { CaseResult } from "./grade.js";
import { type Proof, rulesWithoutMutant, runMutant } from "./matrix.js";
import { runContract } from "./run.js";
import { NO_LIMIT, requireName, Suite, skipNote, testName } from "./runner-suite.js";
import { printable } from "./show.js";
import { UsageError } from "./suggest.js";

/** A contract, or a function that imports it, so that a test file loads only the one it runs. */
export type ContractSource<S extends Shape> = Contract<S> | (() => Promise<Contract<S>>);

// A second try would turn a race that was caught into a pass.
const ONCE = { timeout: NO_LIMIT, retry: 0, repeats: 0 };

/** Drivers wait on timers, and nobody advances fake ones during a case. */
async function onRealTimers<T>(work: () => Promise<T>): Promise<T> {
  if (!vi.isFakeTimers()) return work();
  const faked = [globalThis.setTimeout, globalThis.Date].map((one) => Reflect.get(one, "clock"));
  const settings = { now: Date.now(), toFake: faked.find(Boolean)?.methods };
  vi.useRealTimers();
  try {
    return await work();
  } finally {
    vi.useFakeTimers(settings);
  }
}

/** vitest has one word for all that did not run, so the status goes where its reporters look. */
async function annotate(context: TestContext, result: CaseResult): Promise<void> {
  const { status, message, notes, builtIn } = result;
  Object.assign(context.task.meta, { portproof: { status, notes, builtIn } });
  if (status !== "known-failure") return;
  // Annotations came with vitest 3.2.
  await context.annotate?.(`${result.case} is a known failure: ${message}`, "warning");
}

/** Registers one vitest test per case. */
export function describeContract<S extends Shape, A extends S["adapter"]>(
  source: ContractSource<S>,
  name: string,
  fixture: Fixture<S, A>,
): void {
  requireName(name);
  const { version } = createRequire(import.meta.url)("vitest/package.json");
  if (Number.parseInt(version, 10) < 3) {
    throw new UsageError(`portproof needs vitest 3 or later, and this is ${version}.`);
  }
  describe(printable(name), { concurrent: false }, async () => {
    const contract = typeof source === "function" ? await source() : source;
    const rerun = (pattern: string): string => `npx vitest run -t "${pattern}"`;
    const suite = new Suite(contract, name, fixture as Fixture<S>, rerun);
    afterAll(() => onRealTimers(() => suite.finish()), NO_LIMIT);
    for (const planned of suite.cases) {
      test(testName(planned), ONCE, async (context) => {
        const selected = (): typeof suite.cases =>
          suite.cases.filter((_, at) => context.task.suite?.tasks[at]?.mode !== "skip");
        const result = await onRealTimers(() => suite.grade(planned, selected));
        await annotate(context, result);
        suite.report(result);
        const note = skipNote(result);
        if (note) context.skip(note);
        // The case's own assertions are not vitest's, and `requireAssertions` asks for one.
        expect(result.status).toBe("passed");
      });
    }
  });
}

/** Tests a contract itself: each mutant is caught by its own rule, and each variant passes. */
export function describeProof<S extends Shape>(contract: Contract<S>, proof: Proof<S>): void {
  const { mutants, variants } = proof;
  describe(`the ${contract.id} contract`, { concurrent: false }, () => {
    test("has a mutant for each rule that an adapter can break, and two sound variants", () => {
      expect(rulesWithoutMutant(contract, mutants)).toEqual([]);
      expect(variants.length).toBeGreaterThanOrEqual(2);
      const names = [...mutants, ...variants].map(({ name }) => name);
      expect(names.filter((name, at) => names.indexOf(name) < at)).toEqual([]);
    });
    for (const mutant of mutants) {
      test(`${mutant.breaks} catches ${mutant.name}`, ONCE, async () => {
        const { caught, message } = await onRealTimers(() =>
          runMutant(contract, mutant, { targetOnly: true }),
        );
        expect(caught, message).toBe(true);
      });
    }
    for (const { name, fixture } of variants) {
      test(`passes the sound variant ${name}`, ONCE, async () => {
        const report = await onRealTimers(() => runContract(contract, fixture, { name }));
        report.throwIfFailed();
        expect(report.counts["known-failure"]).toBe(0);
      });
    }
  });
}
