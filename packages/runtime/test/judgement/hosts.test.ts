import type { Analyzer, EvalTargetPort } from "@portproof/core";
import { createModelAnalyzer, runAnalysis, runEval, selectAnalyzer } from "@portproof/runtime";
import { expect, test, vi } from "vitest";
import { clock, MISBEHAVING, sourceOf } from "./support.js";

const watched = { name: "blog", priorities: ["Price", "speed"] };
const documents = [
  { title: "T", text: "hello\r\n  PRICE and speed \nbye", url: "https://a.example/1" },
];
const context = { scope: "s", documents, signal: new AbortController().signal };
const candidate = (title: string) => ({
  title,
  fact: "f",
  priorities: [],
  citations: [],
  evidence: "anecdotal",
});
const watching = async () => ({
  source: await sourceOf({ "WatchedSource/blog": {} }),
  scope: "s",
  name: "blog",
  documents,
  clock,
  timeoutMs: 20,
});

test("ANA-04, ANA-07: the offline analyzer is the default without a model", async () => {
  const line = "PRICE and speed";
  expect(await selectAnalyzer().analyze(watched, context)).toEqual([
    {
      ...candidate(line),
      fact: line,
      priorities: watched.priorities,
      citations: [{ url: "https://a.example/1" }],
    },
  ]);
  const complete = vi.fn(() => '{"insights":[]}');
  await selectAnalyzer("offline", { complete }).analyze(watched, context);
  await selectAnalyzer("auto", { complete }).analyze(watched, context);
  expect(complete).toHaveBeenCalledTimes(1);
  for (const mode of ["model", "best"]) {
    expect(() => selectAnalyzer(mode as never)).toThrow(
      expect.objectContaining({ code: "invalid_input" }),
    );
  }
});

test("ANA-05, ANA-06: the prompt is literal, and the reply is filtered", async () => {
  const item = {
    title: "t",
    fact: "f",
    priorities: ["Price", "x"],
    citations: [{ url: "https://b.example" }],
    evidence: "sure",
  };
  const complete = vi.fn(async (_: { prompt: string }) =>
    JSON.stringify({ insights: [{ title: "t" }, item, item] }),
  );
  const long = [..."§¶¤¢"].map((sign) => ({ title: "$& {{x}}", text: sign }));
  const found = await createModelAnalyzer({ complete, k: 1 }).analyze(watched, {
    ...context,
    documents: long,
  });
  expect(found).toEqual([{ ...candidate("t"), priorities: ["Price"] }]);
  expect(complete.mock.calls.map(([{ prompt }]) => prompt.includes("$& {{x}}"))).toEqual([true]);
  for (const reply of ["Nothing to report", "[]", '{"insights":1}', 'Sure: {"insights":[]}']) {
    await expect(
      createModelAnalyzer({ complete: () => reply }).analyze(watched, context),
    ).rejects.toThrow("JSON");
  }
});

test("every document reaches the model whole, and each prompt's findings are kept", async () => {
  const prompts: string[] = [];
  const complete = ({ prompt }: { prompt: string }) => {
    const call = prompts.push(prompt);
    const insights = [candidate("shared"), candidate(`first of ${call}`), candidate("more")];
    return JSON.stringify({ insights });
  };
  const texts = [
    "§ ".repeat(2_000),
    "¶".repeat(30_000),
    "🦭".repeat(9_000),
    "¢\n".repeat(2_000),
    "¤",
  ];
  const documents = texts.map((text, at) => ({ title: `d${at}`, text }));
  const source = { ...watched, notes: "÷".repeat(4_500) };
  const found = await createModelAnalyzer({ complete, k: 99 }).analyze(source, {
    ...context,
    documents,
  });
  const countOf = (sign: string) => prompts.join("").split(sign).length - 1;
  expect([..."§¶🦭¢¤÷"].map(countOf)).toEqual([
    2_000,
    30_000,
    9_000,
    2_000,
    1,
    4_500 * prompts.length,
  ]);
  expect(prompts.filter((one) => one.length > 12_000 || !one.isWellFormed())).toEqual([]);
  expect(found.map(({ title }) => title)).toEqual([
    "shared",
    ...prompts.map((_, at) => `first of ${at + 1}`),
    "more",
  ]);
});

test("documents that need too many calls are refused before the first", async () => {
  const complete = vi.fn(() => '{"insights":[]}');
  const huge = { ...context, documents: [{ title: "t", text: "x".repeat(1_300_000) }] };
  await expect(createModelAnalyzer({ complete }).analyze(watched, huge)).rejects.toMatchObject({
    code: "invalid_input",
    message: expect.stringContaining("promptLength"),
  });
  await createModelAnalyzer({ complete, promptLength: 700_000 }).analyze(watched, huge);
  expect(complete).toHaveBeenCalledTimes(2);
});

test("ANA-08..10: each candidate is written, a duplicate or rejected, in the caller's layer", async () => {
  const answer = [
    { ...candidate("A  b"), name: "x", sourceRef: "y" },
    candidate("a b"),
    { title: "t" },
    candidate("\0"),
    candidate("é"),
    candidate("è"),
  ];
  const analyzer = { analyze: () => answer } as Analyzer;
  const options = { ...(await watching()), tenant: "t", analyzer };
  const first = await runAnalysis(options);
  expect(first).toMatchObject({
    written: { length: 3 },
    duplicates: [first.written[0]],
    rejected: [{ position: 2 }, { position: 3 }],
  });
  const key = { scope: "s", kind: "Insight", name: first.written[0] ?? "" };
  expect(await options.source.get(key)).toBeNull();
  const stamp = { sourceRef: "WatchedSource/blog", createdAt: clock.now().toISOString() };
  expect((await options.source.get({ ...key, tenant: "t" }))?.doc.spec).toEqual({
    ...candidate("A  b"),
    ...stamp,
  });
  expect(await runAnalysis(options)).toMatchObject({ written: [], duplicates: { length: 4 } });
  await expect(runAnalysis({ ...options, name: "other" })).rejects.toMatchObject({
    code: "not_found",
  });
});

async function evaluate(cases: Record<string, object>, run: EvalTargetPort["run"], suite = {}) {
  const specs = Object.fromEntries(
    Object.entries(cases).map(([name, x]) => [`EvalCase/${name}`, { ...x }]),
  );
  const source = await sourceOf({
    ...specs,
    "EvalSuite/all": { target: { type: "mine", tone: "dry" }, ...suite },
  });
  return runEval({
    source,
    scope: "s",
    suite: "all",
    targets: { mine: { run } },
    clock,
    timeoutMs: 20,
  });
}

const checks = [{ type: "notContains", value: "x" }];

test.for(MISBEHAVING)("ANA-10, EVL-08: a plug-in that %s is reported", async ([, code, call]) => {
  const result = await runAnalysis({ ...(await watching()), analyzer: { analyze: call } });
  expect(result).toMatchObject({ written: [], analyzerError: { code } });
  const row = { status: "error", checks: [], error: { code } };
  expect(await evaluate({ a: { checks }, b: { checks } }, call)).toMatchObject({
    ok: false,
    results: [row, row],
  });
});

test("EVL-06: every check is evaluated", async () => {
  const rows = [
    ["contains", "AB", false],
    ["contains", "AB", true, false],
    ["notContains", "AB", false, false],
    ["equals", "ab🦭", false],
    ["equals", "AB🦭 ", true, false],
    ["regex", "B. $", true, false],
    ["notRegex", "b", false],
    ["minLength", 4, true],
    ["minLength", 5, false],
    ["maxLength", 4, true],
    ["maxLength", 3, false],
  ];
  const all = rows.map(([type, value, , caseSensitive]) => ({ type, value, caseSensitive }));
  const [row] = (await evaluate({ a: { checks: all } }, () => "ab🦭 ")).results;
  expect(row?.status).toBe("failed");
  expect(row?.checks.map(({ passed, reason }) => [passed, !reason])).toEqual(
    rows.map(([, , x]) => [x, x]),
  );
});

test("EVL-04, EVL-05, EVL-07, EVL-09: only a sound case reaches its target", async () => {
  const run = vi.fn<EvalTargetPort["run"]>((target) => `${target.tone ?? ""}`.repeat(99));
  const cases = {
    own: { checks, target: { type: "mine" } },
    inherits: { checks },
    skipped: { skip: true },
    none: { checks: [] },
    pattern: { checks: [{ type: "regex", value: "(" }] },
    unknown: { checks: [{ type: "rhymes", value: "a" }] },
    unregistered: { checks, target: { type: "constructor" } },
  };
  const report = await evaluate(cases, run, { cases: [...Object.keys(cases), "missing"] });
  expect(report).toMatchObject({
    total: 8,
    passed: 2,
    failed: 0,
    errored: 5,
    skipped: 1,
    ok: false,
    startedAt: clock.now().toISOString(),
  });
  expect([
    run.mock.calls.length,
    ...report.results.slice(0, 2).map(({ output }) => output?.length),
  ]).toEqual([2, 0, 200]);
  const stopped = await evaluate(cases, run, { stopOnFail: true });
  expect(stopped.results.map(({ status }) => status)).toEqual([
    "passed",
    "error",
    ...Array(5).fill("skipped"),
  ]);
  expect((await evaluate({}, run)).ok).toBe(false);
});

test("EVL-10, HST-03: a target cannot write, nor change its checks", async () => {
  const report = await evaluate(
    { a: { checks: [{ type: "equals", value: "unsupported" }] } },
    async (_, evalCase, { source }) => {
      Object.assign(evalCase.checks[0] ?? {}, { value: "changed" });
      const [doc] = await source.list("s");
      return source.save?.("s", doc as never).catch((error) => error.code);
    },
  );
  expect(report.ok).toBe(true);
});

test("a pattern that backtracks without end is an error of its case, and no verdict", async () => {
  const cases = {
    a: { checks: [{ type: "notRegex", value: "^(a+)+$" }] },
    b: { checks: [{ type: "regex", value: "^a+!$" }] },
  };
  expect((await evaluate(cases, () => `${"a".repeat(60)}!`)).results).toMatchObject([
    { status: "error", checks: [], error: { code: "timeout" } },
    { status: "passed" },
  ]);
});
