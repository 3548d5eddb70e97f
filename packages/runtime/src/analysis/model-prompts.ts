import { type AnalysisDocument, invalidInput, type WatchedSource } from "@portproof/core";

const MAX_CALLS = 100;
/** What a prompt holds of documents even when the notes leave no room, so that none is cut. */
const LEAST_ROOM = 500;
const GAP = "\n\n";

/** Pieces of at most `room` units that join to `text`, split after a line or a word if one is near. */
function* piecesOf(text: string, room: number): Generator<string> {
  let start = 0;
  while (text.length - start > room) {
    const window = text.slice(start, start + room);
    const breaks = ["\n", ". ", " "].map((mark) => window.lastIndexOf(mark) + mark.length);
    const whole = /[\ud800-\udbff]$/.test(window) ? room - 1 : room;
    const length = breaks.find((end) => end > room / 2) ?? whole;
    yield window.slice(0, length);
    start += length;
  }
  yield text.slice(start);
}

/** Prompts that together hold every document whole. Each starts with the watched source. */
export function promptsFor(
  { name, priorities = [], notes }: WatchedSource,
  documents: readonly AnalysisDocument[],
  promptLength: number,
): string[] {
  const head = [
    `Source: ${name}`,
    ["Priorities:", ...priorities].join("\n- "),
    ...(notes ? [`Notes: ${notes}`] : []),
  ].join(GAP);
  const length = Math.max(promptLength, head.length + promptLength / 3);
  const prompts: string[] = [];
  let prompt = head;
  for (const { title, url, text } of documents) {
    const label = `${GAP}Document: ${title}\n${url ? `URL: ${url}\n` : ""}`;
    const room = Math.max(Math.floor(length) - head.length - label.length, LEAST_ROOM);
    for (const piece of piecesOf(text, room)) {
      if (prompt.length > head.length && prompt.length + label.length + piece.length > length) {
        prompts.push(prompt);
        prompt = head;
      }
      if (prompts.length === MAX_CALLS) {
        const remedy = "Pass fewer at a time, or raise `promptLength`";
        throw invalidInput("documents", `need more than ${MAX_CALLS} model calls. ${remedy}`);
      }
      prompt += label + piece;
    }
  }
  return [...prompts, prompt];
}
