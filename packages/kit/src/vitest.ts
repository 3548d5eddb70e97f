import { afterAll, describe, expect, test } from "vitest";
import type { Contract } from "./contract.js";
import type { Fixture, Shape } from "./fixture.js";
import { Grader } from "./grade.js";
import { type Proof, rulesWithoutMutant, runMutant } from "./matrix.js";
import { runContract } from "./run.js";
import { openSession } from "./session.js";
import { harmless } from "./show.js";
import { UsageError } from "./suggest.js";

/** A contract, or a function that imports it, so that a test file loads only the one it runs. */
export type ContractSource<S extends Shape> = Contract<S> | (() => Promise<Contract<S>>);

// The engine enforces the time limits itself, and cleans up after them. vitest's would not.
const NO_LIMIT = 2 ** 31 - 1;

/** The stack would only point into the engine, and bury the message. */
function bare(message: string): Error {
  const error = new Error(message);
  error.name = "ContractFailure";
  error.stack = `${error.name}: ${message}`;
  return error;
}

/** Registers one vitest test per case. */
export function describeContract<S extends Shape, A extends S["adapter"]>(
  source: ContractSource<S>,
  name: string,
  fixture: Fixture<S, A>,
): void {
  if (typeof name !== "string") {
    throw new UsageError('A suite takes a name and then a fixture: ("MyAdapter", { create }).');
  }
  describe(harmless(name), { concurrent: false }, async () => {
    const contract = typeof source === "function" ? await source() : source;
    const session = openSession(contract, fixture as Fixture<S>, { name });
    const grader = new Grader(
      session,
      (id) => `npx vitest run -t "${id}${id.includes("/") ? ":" : "/"}"`,
    );
    afterAll(async () => {
      const problems = await grader.finish();
      if (problems.length > 0) throw bare(problems.join("\n"));
    }, NO_LIMIT);
    for (const planned of session.plan.cases) {
      test(`${planned.id}: ${planned.title}`, { timeout: NO_LIMIT }, async (context) => {
        const { status, message = "" } = await grader.grade(planned);
        if (status === "failed") throw bare(message);
        if (status !== "passed") context.skip(`${status}: ${message}`);
      });
    }
  });
}

/** Tests a contract itself: each mutant is caught by its own rule, and each variant passes. */
export function describeProof<S extends Shape>(contract: Contract<S>, proof: Proof<S>): void {
  const { mutants, variants } = proof;
  describe(`the ${contract.id} contract`, { concurrent: false, timeout: NO_LIMIT }, () => {
    test("has a mutant for each rule that an adapter can break, and two sound variants", () => {
      expect(rulesWithoutMutant(contract, mutants)).toEqual([]);
      expect(variants.length).toBeGreaterThanOrEqual(2);
      const names = [...mutants, ...variants].map(({ name }) => name);
      expect(names.filter((name, at) => names.indexOf(name) < at)).toEqual([]);
    });
    for (const mutant of mutants) {
      test(`${mutant.breaks} catches ${mutant.name}`, async () => {
        const { caught, message } = await runMutant(contract, mutant, { targetOnly: true });
        expect(caught, message).toBe(true);
      });
    }
    for (const { name, fixture } of variants) {
      test(`passes the sound variant ${name}`, async () => {
        const report = await runContract(contract, fixture, { name });
        report.throwIfFailed();
        expect(report.counts["known-failure"]).toBe(0);
      });
    }
  });
}
