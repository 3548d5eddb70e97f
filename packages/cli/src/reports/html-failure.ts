import type { CaseResult, Failure } from "@portproof/kit";
import { timelinePicture } from "./html-pictures.js";
import { call, prose } from "./html-text.js";
import { type Markup, markup } from "./markup.js";

function field(label: string, value: Markup | string | false | undefined): Markup {
  return value ? markup`<dt>${label}</dt><dd>${value}</dd>` : markup``;
}

function code(text: string | undefined): Markup | undefined {
  return text === undefined ? undefined : markup`<code>${text}</code>`;
}

function sharedLength(a: string[], b: string[]): number {
  const at = a.findIndex((word, place) => word !== b[place]);
  return at < 0 ? a.length : at;
}

/** Marks what lies between the words that both values begin and end with. */
function diff({ expected, actual }: Failure): Markup[] {
  if (expected === undefined || actual === undefined) {
    return [field("Expected", code(expected)), field("Actual", code(actual))];
  }
  const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{M}\p{N}]+|./gsu) ?? [];
  const [due, got] = [wordsOf(expected), wordsOf(actual)];
  const head = sharedLength(due, got);
  const tail = sharedLength(due.slice(head).reverse(), got.slice(head).reverse());
  const marked = (words: string[], tag: string): Markup => {
    const end = words.length - tail;
    return markup`<code>${words.slice(0, head)}<${tag}>${words.slice(head, end)}</${tag}>${words.slice(end)}</code>`;
  };
  return [field("Expected", marked(due, "ins")), field("Actual", marked(got, "del"))];
}

/** The advice and the command to run a case again are worded by the kit, at its message's end. */
function closingLines(message = ""): Partial<Record<"likely" | "note" | "rerun", string>> {
  const line = (label: string): string | undefined =>
    new RegExp(`^ {2}${label}: +(.*)$`, "m").exec(message)?.[1];
  return { likely: line("Likely"), note: line("Note"), rerun: line("Rerun") };
}

/** A case stops at the first wrong answer, so that is the last call's. */
function callList(calls: readonly string[], markLast: boolean): Markup {
  const items = calls.map((text, at) =>
    markLast && at === calls.length - 1
      ? markup`<li class="culprit">${call(text)} <b>← the case failed here</b></li>`
      : markup`<li>${call(text)}</li>`,
  );
  return markup`<ul>${items}</ul>`;
}

export function failureCard(result: CaseResult, title: string | undefined, anchor: string): Markup {
  const { status, message, failure } = result;
  if (!failure) return markup``;
  const known = status === "known-failure";
  const { likely, note, rerun } = closingLines(known ? undefined : message);
  const { calls = [], history = [] } = failure;
  const fields = [
    field("Known", known && message),
    field("Failed", prose(failure.summary)),
    diff(failure),
    field("Differs", code(failure.difference)),
    field("Thrown", code(failure.origin)),
    field("Calls", calls.length > 0 && callList(calls, history.length === 0)),
    field("History", history.length > 0 && timelinePicture(history)),
    field("Paste", code(failure.reproduction)),
    field("Declare", code(failure.capability)),
    field("Likely", likely && prose(likely)),
    field("Note", note && prose(note)),
    field("Rerun", code(rerun)),
  ];
  return markup`<article id="${anchor}" class="${known && "known"}"><h4>${result.case}: ${prose(title)}</h4><dl>${fields}</dl></article>\n`;
}
