import { type GovernanceRequest, tokenize } from "@portproof/core";
import type { Capability, Dataset } from "./datasets.js";

// Without these, "do the thing" would match any description that holds "the".
const FUNCTION_WORDS = new Set(
  "a an and are as at by do for from in is it of on or over that the this to with".split(" "),
);

function bestMatch(text: string, capabilities: Capability[]): string | undefined {
  const asked = new Set(tokenize(text).filter((word) => !FUNCTION_WORDS.has(word)));
  const shared = (other: string): number =>
    new Set(tokenize(other).filter((word) => asked.has(word))).size;
  return capabilities
    .map(({ name, description }) => ({ name, byName: shared(name), byText: shared(description) }))
    .filter(({ byName, byText }) => byName + byText > 0)
    .sort((a, b) => b.byName - a.byName || b.byText - a.byText)[0]?.name;
}

/** Finds what a request is about. The request's own `dataset` and `capability` win. */
export function resolveTarget(
  request: GovernanceRequest,
  datasets: Dataset[],
  isEntitledOn: (dataset: Dataset) => boolean,
): { dataset: Dataset | undefined; name: string | undefined } {
  const named = datasets.find(({ id }) => id === request.dataset);
  const offered = (named ? [named] : datasets).flatMap(({ capabilities }) => capabilities);
  const name = request.capability ?? bestMatch(request.text, offered);
  if (request.dataset !== undefined) return { dataset: named, name };
  const advertising = datasets.filter((one) => one.capabilities.some((its) => its.name === name));
  return { dataset: advertising.find(isEntitledOn) ?? advertising[0], name };
}
