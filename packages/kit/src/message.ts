import type { Failure, FailureKind, TimedCall } from "./failure.js";
import type { PlannedCase } from "./plan.js";

// A rule's own likely mistake explains a broken assertion, and would mislead for anything else.
const ADVICE: Partial<Record<FailureKind, string>> = {
  timeout:
    "A promise is never settled. If the backend is only slow, raise the fixture's timeoutMs.",
  setup: "The fixture could not make an adapter, so the rule was not checked.",
  cleanup: "The rule held, but the fixture could not clean up afterwards.",
  unhandled: "A promise is started and never awaited, or an emitter has no error listener.",
  crash: "Native code aborted, or something called process.exit().",
  "stale-known-failure": "The bug is fixed. Remove the entry, so that it stays fixed.",
};

function field(label: string, text: string | undefined): string[] {
  if (text === undefined) return [];
  return [`  ${`${label}:`.padEnd(10)}${text.replaceAll("\n", `\n${" ".repeat(12)}`)}`];
}

function historyLine({ client, call, result, start, end, conflicts }: TimedCall): string {
  return `[${start}..${end}] client ${client}: ${call} → ${result}${conflicts ? "  ← in conflict" : ""}`;
}

export function failureMessage(planned: PlannedCase, failure: Failure, rerun: string): string {
  const calls = failure.calls?.length ? failure.calls.join("\n") : undefined;
  const wrongAnswer = failure.kind === "assertion" && !failure.thrown;
  return [
    `${planned.id}: ${planned.title}`,
    ...field("Failed", failure.summary),
    ...field("Expected", failure.expected),
    ...field("Actual", failure.actual),
    ...field("Differs", failure.difference),
    ...field("Thrown", failure.origin && `at ${failure.origin}`),
    ...field("Calls", calls),
    ...field("History", failure.history?.map(historyLine).join("\n")),
    ...field("Paste", failure.reproduction),
    ...(wrongAnswer
      ? field("Likely", failure.advice ?? planned.mistake)
      : field("Note", failure.advice ?? ADVICE[failure.kind])),
    ...field(
      "Declare",
      failure.capability && `capabilities: { ${failure.capability} }, if that is by design`,
    ),
    ...field("Rerun", rerun),
  ].join("\n");
}
