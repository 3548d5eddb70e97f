import {
  type Clock,
  type EvalTarget,
  type EvalTargetPort,
  evalTargetMethods,
  parseInput,
  type Source,
} from "@portproof/core";
import { z } from "zod";
import { hostOptions } from "../common/host-options.js";
import { Layer } from "../common/layer.js";
import { withMethods } from "../common/option-schemas.js";
import {
  callPlugin,
  failureOf,
  type PluginFailure,
  type PluginLimits,
} from "../common/plugin-call.js";
import { firstCodePoints } from "../common/text.js";
import { compileChecks, type EvalCheckResult, SlowPattern } from "./eval-checks.js";
import { PromptCompositionTarget } from "./prompt-target.js";
import { readOnlySource } from "./read-only-source.js";

export interface EvalOptions extends PluginLimits {
  source: Source;
  scope: string;
  tenant?: string | undefined;
  /** The name of an `EvalSuite` document. */
  suite: string;
  /** By type. They add to the built-in `prompt`, or replace it. */
  targets?: Readonly<Record<string, EvalTargetPort>> | undefined;
  clock?: Clock | undefined;
}

export interface EvalRow {
  case: string;
  status: "passed" | "failed" | "error" | "skipped";
  targetType?: string;
  checks: EvalCheckResult[];
  /** The first 200 code points of the text. */
  output?: string;
  error?: { code: PluginFailure["code"] | "not_found" | "invalid_input"; message: string };
}

export interface EvalReport {
  suite: string;
  startedAt: string;
  finishedAt: string;
  total: number;
  passed: number;
  failed: number;
  errored: number;
  skipped: number;
  /** Something passed, and nothing failed or errored. */
  ok: boolean;
  results: EvalRow[];
}

const OUTPUT_LENGTH = 200;

const [, caseSchema] = evalTargetMethods.run.params.def.items;

const suiteSchema = z.looseObject({
  cases: z.array(z.string()).default([]),
  target: caseSchema.shape.target,
  stopOnFail: z.boolean().default(false),
});

const optionsSchema = z.strictObject({
  ...hostOptions,
  suite: z.string(),
  targets: z.record(z.string(), withMethods<EvalTargetPort>("run")).default({}),
});

type Run = z.output<typeof optionsSchema> & { suiteTarget: Partial<EvalTarget> | undefined };

async function runCase(
  name: string,
  spec: Record<string, unknown> | undefined,
  run: Run,
): Promise<EvalRow> {
  const row: EvalRow = { case: name, status: "error", checks: [] };
  const field = `EvalCase/${name}`;
  if (!spec) return { ...row, error: { code: "not_found", message: `There is no ${field}` } };
  if (caseSchema.shape.skip.safeParse(spec.skip).data) return { ...row, status: "skipped" };

  let evalCase: z.infer<typeof caseSchema>;
  let judge: (text: string) => EvalCheckResult[];
  try {
    evalCase = parseInput(caseSchema, { ...spec, name }, field);
    judge = compileChecks(evalCase.checks, `${field}.checks`);
  } catch (error) {
    return { ...row, error: { code: "invalid_input", message: (error as Error).message } };
  }

  const chosen = evalCase.target ?? run.suiteTarget;
  const target = { ...chosen, type: chosen?.type ?? "prompt" };
  row.targetType = target.type;
  const port = Object.hasOwn(run.targets, target.type) ? run.targets[target.type] : undefined;
  if (!port) {
    const message = `No target of type "${target.type}" is registered`;
    return { ...row, error: { code: "not_found", message } };
  }
  const context = { source: readOnlySource(run.source), scope: run.scope, tenant: run.tenant };
  const outcome = await callPlugin(
    (signal) =>
      port.run(structuredClone(target), structuredClone(evalCase), { ...context, signal }),
    (answer) => parseInput(evalTargetMethods.run.result, answer, "answer"),
    run,
  );
  if (!outcome.ok) return { ...row, error: outcome.failure };
  row.output = firstCodePoints(outcome.value, OUTPUT_LENGTH);
  try {
    const checks = judge(outcome.value);
    return { ...row, checks, status: checks.every(({ passed }) => passed) ? "passed" : "failed" };
  } catch (error) {
    return { ...row, error: failureOf(error instanceof SlowPattern ? "timeout" : "threw", error) };
  }
}

/** Runs a suite's cases one at a time, and writes nothing. */
export async function runEval(options: EvalOptions): Promise<EvalReport> {
  const given = parseInput(optionsSchema, options, "options");
  const { suite, clock, signal } = given;
  const layer = new Layer(given.source, given.scope, given.tenant);
  const startedAt = clock.now().toISOString();
  const spec = await layer.specOf("EvalSuite", suite);
  const { cases, target, stopOnFail } = parseInput(suiteSchema, spec, `EvalSuite/${suite}`);
  const stored = new Map((await layer.visible("EvalCase")).map((x) => [x.metadata.name, x.spec]));
  const targets = { prompt: new PromptCompositionTarget(), ...given.targets };

  const results: EvalRow[] = [];
  let stopped = false;
  for (const name of cases.length > 0 ? cases : stored.keys()) {
    signal?.throwIfAborted();
    const row: EvalRow = stopped
      ? { case: name, status: "skipped", checks: [] }
      : await runCase(name, stored.get(name), { ...given, targets, suiteTarget: target });
    results.push(row);
    stopped ||= stopOnFail && (row.status === "failed" || row.status === "error");
  }

  const count = (status: EvalRow["status"]): number =>
    results.filter((row) => row.status === status).length;
  const [passed, failed, errored] = [count("passed"), count("failed"), count("error")];
  return {
    suite,
    startedAt,
    finishedAt: clock.now().toISOString(),
    total: results.length,
    passed,
    failed,
    errored,
    skipped: count("skipped"),
    ok: passed > 0 && failed + errored === 0,
    results,
  };
}
