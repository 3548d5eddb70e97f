import type { GovernanceSubject, GovernanceWorld } from "@portproof/core";
import { show, UsageError } from "@portproof/kit";
import { callWithin, DEFAULT_CALL_TIMEOUT_MS } from "./calls.js";
import { receiveObservation } from "./observation.js";
import { type GovernanceMeasure, type GovernanceRetrieval, measureOf } from "./recall.js";

export interface GovernanceLabelledRequest {
  principal: string;
  text: string;
  dataset: string;
  capability: string;
}

export interface GovernanceMeasures {
  authorizedRecall?: GovernanceRetrieval;
  capabilitySelection?: GovernanceMeasure;
  datasetSelection?: GovernanceMeasure;
  trajectoryValidity?: GovernanceMeasure;
  groundedness?: GovernanceMeasure;
}

export interface GovernanceGate extends GovernanceMeasure {
  gate: keyof GovernanceMeasures;
  threshold: number;
  status: "passed" | "failed" | "not measured";
}

const THRESHOLDS: Record<keyof GovernanceMeasures, number> = {
  authorizedRecall: 0.95,
  capabilitySelection: 0.97,
  datasetSelection: 0.95,
  trajectoryValidity: 0.95,
  groundedness: 0.93,
};

// A mean of scores that all equal the threshold can round to just below it.
const ROUNDING = 1e-9;

const VALID_PATHS = [
  ["cache", "plan", "execute", "validate"],
  ["cache", "validate"],
  ["refused"],
  ["indeterminate"],
].map((middle) =>
  JSON.stringify(["interpret", "discover", "resolve", "admit", ...middle, "record"]),
);

/**
 * `capabilitySelection` and `datasetSelection`: the share of requests that reach their label. The
 * subject gets text and principal only. A request without a valid Observation is a miss.
 */
export async function measureSelection(
  subject: GovernanceSubject,
  world: GovernanceWorld,
  requests: readonly GovernanceLabelledRequest[],
): Promise<Required<Pick<GovernanceMeasures, "capabilitySelection" | "datasetSelection">>> {
  const stranger = requests.find(({ principal }) => !Object.hasOwn(world.principals, principal));
  if (stranger) throw new UsageError(`The world has no principal ${show(stranger.principal)}.`);
  await subject.loadWorld(structuredClone(world));
  await subject.reset();
  const [capabilities, datasets]: [number[], number[]] = [[], []];
  for (const { principal, text, dataset, capability } of requests) {
    const ask = (): unknown => subject.step({ op: "request", principal, text });
    const answer = await callWithin(DEFAULT_CALL_TIMEOUT_MS, "step", ask);
    const received = "value" in answer ? receiveObservation(answer.value) : answer;
    const seen = "value" in received ? received.value : undefined;
    capabilities.push(Number(seen?.capability === capability));
    datasets.push(Number(seen?.dataset === dataset));
  }
  return { capabilitySelection: measureOf(capabilities), datasetSelection: measureOf(datasets) };
}

/**
 * `trajectoryValidity`: the share of runs, as your runtime reports them, that go interpret,
 * discover, resolve, admit; then (cache, plan, execute, validate), (cache, validate), (refused) or
 * (indeterminate); then record.
 */
export function measureTrajectories(paths: readonly (readonly string[])[]): GovernanceMeasure {
  return measureOf(paths.map((path) => Number(VALID_PATHS.includes(JSON.stringify(path)))));
}

/** `groundedness`: the mean of a scorer that gives 0 to 1. Without a scorer nothing is measured. */
export async function measureGroundedness<Answer>(
  answers: readonly Answer[],
  scorer?: (answer: Answer) => number | Promise<number>,
): Promise<GovernanceMeasure> {
  const scores: number[] = [];
  for (const answer of scorer ? answers : []) {
    const score = await scorer?.(answer);
    if (typeof score !== "number" || !(score >= 0 && score <= 1)) {
      throw new UsageError(
        `The scorer gave ${show(score)} for answers[${scores.length}], not 0 to 1.`,
      );
    }
    scores.push(score);
  }
  return measureOf(scores);
}

/** Always five rows, and no total. A gate without cases is "not measured". */
export function governanceGates(measures: GovernanceMeasures): GovernanceGate[] {
  const names = Object.keys(THRESHOLDS) as (keyof GovernanceMeasures)[];
  const unknown = Object.keys(measures).find((name) => !Object.hasOwn(THRESHOLDS, name));
  if (unknown) throw new UsageError(`Unknown gate ${show(unknown)}. Known: ${names.join(", ")}.`);
  return names.map((gate) => {
    const { value, cases } = measures[gate] ?? measureOf([]);
    const threshold = THRESHOLDS[gate];
    const row = { gate, threshold, value, cases };
    if (value === null || cases === 0) return { ...row, status: "not measured" };
    return { ...row, status: value >= threshold - ROUNDING ? "passed" : "failed" };
  });
}

/** Those rows as text. */
export function formatGovernanceGates(measures: GovernanceMeasures): string {
  const figure = (value: number | null): string => value?.toFixed(3) ?? "-";
  const lines = governanceGates(measures).map(({ gate, threshold, value, cases, status }) => {
    const measured = cases > 0 ? `  ${figure(value)} over ${cases} cases` : "";
    return `${gate.padEnd(20)} ≥ ${threshold}  ${status}${measured}`;
  });
  const recall = measures.authorizedRecall;
  if (!recall?.cases) return lines.join("\n");
  const details = (["before-cut", "after-cut"] as const).map((filter) => {
    const { nonEmpty, all } = recall.byFilter[filter];
    return `  filter ${filter}: ${figure(nonEmpty.value)}, or ${figure(all.value)} over all ${all.cases} pairs`;
  });
  const plain = `  plain recall@${recall.k} ${figure(recall.plainRecall.value)}, unusable share ${figure(recall.unusableShare.value)}`;
  return lines.toSpliced(1, 0, ...details, plain).join("\n");
}
