import type { CaseResult, Failure } from "@portproof/kit";
import { groupBy } from "./group.js";

/** Worst first. */
const HARMS = ["wrong", "crash", "refused", "lax", "fixture"] as const;

const LABELS: Record<Cause["harm"], string> = {
  wrong: "Data lost, leaked or wrong",
  crash: "Crash or hang",
  refused: "Refused",
  lax: "Bad input not refused as promised",
  fixture: "Fixture",
};

/** Failures that one fault explains: a broken rule, or one error that many cases met. */
export interface Cause {
  harm: (typeof HARMS)[number];
  summary: string;
  /** The capability that would settle it, as a fixture declares it. */
  capability?: string;
  results: [CaseResult, ...CaseResult[]];
}

function harmOf({ kind, thrown, expected }: Failure): Cause["harm"] {
  if (["crash", "timeout", "unhandled"].includes(kind)) return "crash";
  if (kind !== "assertion" && kind !== "error") return "fixture";
  if (thrown) return "refused";
  return expected?.startsWith("a rejection") ? "lax" : "wrong";
}

/** An error's words, without the values that differ from one case to the next. */
function wording(error: string): string {
  return error.replace(/"[^"]*"|(?<!\w)'[^']*'|`[^`]*`|[^\s]*\d[^\s]*/g, "_");
}

function keyOf({ rule, failure }: CaseResult): string {
  const { kind, thrown, summary } = failure as Failure;
  if (thrown) return wording(thrown);
  return kind === "assertion" ? `${rule} ${harmOf(failure as Failure)}` : wording(summary);
}

export function causesOf(results: readonly CaseResult[]): Cause[] {
  const failed = results.filter(({ status, failure }) => status === "failed" && failure);
  const causes = [...groupBy(failed, keyOf).values()].map((same): Cause => {
    const failures = same.map(({ failure }) => failure as Failure);
    const [first] = failures as [Failure];
    const harm = harmOf(first);
    const broken = first.kind === "assertion" && !first.thrown;
    const capabilities = new Set(failures.map((one) => one.capability));
    const [capability] = capabilities.size === 1 ? capabilities : [];
    return {
      harm,
      summary: broken ? `${same[0]?.rule} failed: ${first.summary}` : first.summary,
      ...(capability && { capability }),
      results: same as Cause["results"],
    };
  });
  return causes.sort((a, b) => HARMS.indexOf(a.harm) - HARMS.indexOf(b.harm));
}

export function causeLine({ harm, summary, capability, results }: Cause): string {
  const count = results.length === 1 ? results[0].case : `${results.length} cases`;
  const remedy = capability ? ` If that is by design, declare ${capability}.` : "";
  return `${LABELS[harm]} (${count}): ${summary.replace(/\n.*/s, "…").replace(/\.$/, "")}.${remedy}`;
}
