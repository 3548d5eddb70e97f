import { type Markup, markup } from "./markup.js";
import type { Graded, Matrix, RunRecord } from "./record.js";
import { oneLine, secondsOf } from "./wording.js";

interface Test {
  name: string;
  seconds?: number;
  outcome?: {
    element: "failure" | "error" | "skipped";
    message: string;
    type?: string;
    body?: string | undefined;
  };
  output?: string | undefined;
}

interface Suite {
  name: string;
  seconds: number;
  tests: Test[];
}

function suiteOf(name: string, { results, problems, titles }: Graded): Suite {
  const cases = results.map(({ status, failure, message, ...result }): Test => {
    const test = {
      name: `${result.case}: ${titles[result.rule]}`,
      seconds: result.durationMs / 1000,
      output: result.notes?.join("\n"),
    };
    if (status === "passed") return test;
    if (status !== "failed" || !failure) {
      return { ...test, outcome: { element: "skipped", message: `${status}: ${message}` } };
    }
    const { kind, summary } = failure;
    const element = kind === "assertion" || kind === "stale-known-failure" ? "failure" : "error";
    return { ...test, outcome: { element, message: summary, type: kind, body: message } };
  });
  // Without these a run that failed outside any case would read as green.
  const outside = problems.map(
    (message, at): Test => ({
      name: `the run as a whole (${at + 1})`,
      outcome: { element: "error", message },
    }),
  );
  return { name, seconds: secondsOf(results), tests: [...cases, ...outside] };
}

/** Cases that test portproof's own code are a suite apart, so that they are not the subject's. */
function subjectSuites(graded: Graded): Suite[] {
  const name = `${graded.contract}: ${graded.subject}`;
  const builtIn = graded.results.filter((result) => result.builtIn);
  const own = suiteOf(name, { ...graded, results: graded.results.filter((one) => !one.builtIn) });
  if (builtIn.length === 0) return [own];
  const apart = { ...graded, results: builtIn, problems: [] };
  return [
    own,
    suiteOf(`${graded.contract}: portproof's built-in code, over ${graded.subject}`, apart),
  ];
}

function matrixSuite({ contract, mutants }: Matrix): Suite {
  const tests = mutants.map(({ mutant, target, caught, message }): Test => {
    const name = `${target} catches ${mutant}`;
    return caught
      ? { name }
      : { name, outcome: { element: "failure", message: `escaped: ${message}` } };
  });
  return { name: `${contract}: mutants`, seconds: 0, tests };
}

function counts(tests: Test[], root = false): Markup {
  const count = (element: string): number =>
    tests.filter(({ outcome }) => outcome?.element === element).length;
  // The schema that Jenkins checks against has no `skipped` on the root.
  const skipped = !root && markup` skipped="${count("skipped")}"`;
  return markup`tests="${tests.length}" failures="${count("failure")}" errors="${count("error")}"${skipped}`;
}

function testElement(suite: string, { name, seconds = 0, outcome, output }: Test): Markup {
  const type = outcome?.type && markup` type="${outcome.type}"`;
  // GitLab shows the body and not the message.
  const body = outcome?.body ?? outcome?.message;
  const children = [
    outcome &&
      markup`<${outcome.element} message="${oneLine(outcome.message)}"${type}>${body}</${outcome.element}>`,
    output && markup`<system-out>${output}</system-out>`,
  ];
  return markup`    <testcase classname="${suite}" name="${oneLine(name)}" time="${seconds.toFixed(3)}">${children}</testcase>\n`;
}

function suiteElement({ name, seconds, tests }: Suite): Markup {
  return markup`  <testsuite name="${name}" ${counts(tests)} time="${seconds.toFixed(3)}">
${tests.map((test) => testElement(name, test))}  </testsuite>\n`;
}

/**
 * A suite per subject and a test per case. A broken promise is a `failure`; a throw, a time-out or
 * a crash is an `error`. Built-in cases and mutants have suites of their own.
 */
export function junitReport({ subjects, matrices }: RunRecord): string {
  const suites = [...subjects.flatMap(subjectSuites), ...matrices.map(matrixSuite)];
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="portproof" ${counts(
    suites.flatMap(({ tests }) => tests),
    true,
  )}>
${suites.map(suiteElement)}</testsuites>\n`.source;
}
