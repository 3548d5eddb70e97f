import type { CaseDefinition } from "@portproof/kit";
import type { SourceCheck, SourceShape } from "./shape.js";
import type { Subject } from "./subject.js";

/** A case that is written once. `other` gives the handle that it is given, or a second one. */
export type EitherCase = (
  t: SourceCheck,
  other: (source: Subject) => Promise<Subject>,
) => Promise<void>;

type Definition = Omit<CaseDefinition<SourceShape>, "check"> & { check: EitherCase };

/** Each case on one handle, and as `<name>-two-handles` for a fixture that offers `reopen`. */
export function onEitherHandle(
  cases: Record<string, EitherCase | Definition>,
  since = 2,
): Record<string, CaseDefinition<SourceShape>> {
  const both: Record<string, CaseDefinition<SourceShape>> = {};
  for (const [name, given] of Object.entries(cases)) {
    const { check, needs = [], ...rest } = typeof given === "function" ? { check: given } : given;
    both[name] = { ...rest, needs, check: (t) => check(t, async (source) => source) };
    both[`${name}-two-handles`] = {
      ...rest,
      since,
      needs: [...needs, "reopen"],
      mistake: "A cache, a buffer or a lock lives in one handle's memory, and not in the store.",
      check: (t) => check(t, (source) => source.reopen()),
    };
  }
  return both;
}
