import type { Assertions } from "../assertions.js";
import { type Check, type Contract, rule } from "../contract.js";
import { CaseFailure, type Failure, originOf } from "../failure.js";
import type { Fixture, Shape } from "../fixture.js";
import { runContract } from "../run.js";
import { printable, showError } from "../show.js";
import { type GivenValue, isAllowed, showAnswer, sourceOf } from "./due.js";
import { callText, HANDLE_NAMES, type Mismatch, type Played } from "./player.js";

/** How a pasted test imports the contract. */
export interface ContractImport {
  name: string;
  from: string;
}

export function wrongAnswer(
  summary: string,
  answer: Played<unknown>["answer"],
  allowed: unknown,
): Failure {
  const expected = printable(sourceOf(allowed));
  return {
    kind: "assertion",
    summary,
    expected,
    actual: showAnswer(answer),
    ...(!answer.ok && originOf(answer.error)),
    ...(!answer.ok && !expected.includes("due.refusal") && { thrown: showError(answer.error) }),
  };
}

/** Asserts that a call gives an answer that is allowed. See `due`. */
export async function expectDue(
  t: Assertions,
  call: () => unknown,
  allowed: unknown,
): Promise<void> {
  const promise = "The call gives the answer that is due";
  const answer = await t.attempt(call);
  if (!isAllowed(answer, allowed)) throw new CaseFailure(wrongAnswer(promise, answer, allowed));
  t.ok(true, promise);
}

/** Runs `check` as a case of the contract, and rejects if it fails. Pasted tests call it. */
export async function replayCalls<S extends Shape, A extends S["adapter"]>(
  contract: Contract<S>,
  fixture: Fixture<S, A>,
  check: (t: Check<S>) => Promise<void>,
): Promise<void> {
  const replay = rule<S>({
    id: "REPLAY",
    title: "these calls give the answers that are due",
    mistake: "An earlier call left something behind that the last one trips over.",
    cases: { calls: check },
  });
  const report = await runContract(
    { ...contract, rules: [replay] },
    { ...fixture, skip: undefined, knownFailures: undefined },
  );
  report.throwIfFailed();
}

export function reproductionOf<State>(
  { played, allowed }: Mismatch<State>,
  options: { contract: ContractImport; setUp: readonly string[]; settles: boolean },
): string {
  const { contract, setUp, settles } = options;
  const used = new Set<number>();
  const name = ({ serial, path }: GivenValue): string => {
    used.add(serial);
    return `answer${serial}${path.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`)).join("")}`;
  };
  const calls = played.map((one) => callText(one, name));
  const expected = sourceOf(allowed, name);
  const declare = (handle: number): string =>
    played.some((one) => one.handle === handle && one.opened === "again") ? "let" : "const";
  const open = new Set<string>(["first"]);
  const settling = (handles: Iterable<string>): string[] =>
    settles ? [...new Set(handles)].map((handle) => `await t.settle(${handle});`) : [];

  const body = played.flatMap(({ step, handle, opened, writes, answer }, at) => {
    const own = HANDLE_NAMES[handle] as string;
    const lines: string[] = [];
    open.add(own);
    if (opened === "again")
      lines.push(`await t.dispose(${own});`, `${own} = await t.reopen(first);`);
    if (opened === "first") lines.push(`${declare(handle)} ${own} = await t.reopen(first);`);
    if (opened) lines.push(...settling([own]));
    if (at === played.length - 1) {
      return [...lines, `await expectDue(t, () => ${calls[at]}, ${expected});`];
    }
    const keep = used.has(step.serial) ? `const answer${step.serial} = ` : "";
    lines.push(answer.ok ? `${keep}await ${calls[at]};` : `await t.attempt(() => ${calls[at]});`);
    return [...lines, ...settling(writes ? [own, ...open] : [])];
  });
  const opening = [
    `${declare(0)} first = await t.create();`,
    ...setUp.map((method) => `await first.${method}();`),
  ];
  return printable(
    [
      `import { ${contract.name} } from "${contract.from}";`,
      `import { ${expected.includes("due.") ? "due, " : ""}expectDue, replayCalls } from "portproof/kit";`,
      'import { test } from "vitest";',
      "",
      "// `fixture` is the one that you give to the suite.",
      `test("${played.map(({ call }) => call.method).join(", ")}", { timeout: 60_000 }, () =>`,
      `  replayCalls(${contract.name}, fixture, async (t) => {`,
      ...[...opening, ...body].map((line) => `    ${line}`),
      "  }));",
    ].join("\n"),
  );
}
