import type { AnyShape, Contract } from "./contract.js";
import type { Fixture, Shape } from "./fixture.js";
import { NO_LIMIT, requireName, Suite, skipNote, testName } from "./runner-suite.js";
import { printable } from "./show.js";

type Hook = (work: () => Promise<void>, ...limit: never[]) => unknown;

/** The functions of Jest, node:test or a runner like them. */
export interface TestRunner {
  describe(name: string, register: () => void): unknown;
  it(name: string, test: () => Promise<void>): unknown;
  /** Without it, the fixture's `afterAll` runs only if the suite's last test does. */
  afterAll?: Hook | undefined;
}

export type DescribeContract = <S extends Shape, A extends S["adapter"]>(
  contract: Contract<S>,
  name: string,
  fixture: Fixture<S, A>,
) => void;

/** Jest has no call for this, and would count the case as passed. */
function skipInJest(): boolean {
  const symbols = Object.getOwnPropertySymbols(globalThis);
  const state = symbols.find(({ description }) => description === "JEST_STATE_SYMBOL");
  const test = state && Reflect.get(globalThis, state)?.currentlyRunningTest;
  return Boolean(test) && Reflect.defineProperty(test, "status", { get: () => "skip", set() {} });
}

function skip(context: unknown, name: string, note: string): void {
  const own = Object(context);
  if (typeof own.skip === "function") own.skip(note);
  else if (!skipInJest()) console.info(`${name} did not run. It is ${note}`);
}

/** Gives a `describeContract` for another runner than vitest. It registers a test for each case. */
export function describeWith({ describe, it, afterAll }: TestRunner): DescribeContract {
  return (contract, name, fixture) => {
    requireName(name);
    const rerun = (pattern: string): string => `the tests whose names match "${pattern}"`;
    const suite = new Suite<AnyShape>(contract, name, fixture, rerun);
    describe(printable(name), () => {
      if (afterAll) Reflect.apply(afterAll, undefined, [() => suite.finish(), NO_LIMIT]);
      for (const planned of suite.cases) {
        // Jest would take a declared parameter for `done`.
        const test = async (...context: unknown[]): Promise<void> => {
          const result = await suite.grade(planned, () => suite.cases);
          try {
            suite.report(result);
          } finally {
            if (!afterAll && planned === suite.cases.at(-1)) await suite.finish();
          }
          const note = skipNote(result);
          if (note) skip(context[0], planned.id, note);
        };
        Reflect.apply(it, undefined, [testName(planned), test, NO_LIMIT]);
      }
    });
  };
}
