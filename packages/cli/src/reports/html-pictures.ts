import type { MutantResult, TimedCall } from "@portproof/kit";
import { clip } from "@portproof/kit/internal";
import { call } from "./html-text.js";
import { type Markup, markup } from "./markup.js";
import type { Matrix } from "./record.js";

// Of the pictures' 12 px monospace font.
const CHARACTER = 7.3;
const CELL = 18;

function widthOf(labels: string[]): number {
  return Math.ceil(CHARACTER * Math.max(0, ...labels.map(({ length }) => length))) + 12;
}

/** The three marks differ in shape as well as in colour. */
function mark(rule: string, { target, caught, caughtBy }: MutantResult, x: number): Markup | false {
  if (rule !== target) {
    return caughtBy.includes(rule) && markup`<circle class="also" cx="${x}" cy="9" r="4"/>`;
  }
  return caught
    ? markup`<rect class="target" x="${x - 6}" y="3" width="12" height="12"/>`
    : markup`<text class="escaped" x="${x}" y="15" font-size="20" text-anchor="middle">×</text>`;
}

/** A row per mutant and a column per rule, so that a sound contract shows a staircase. */
export function matrixPicture({ rules, mutants }: Matrix): Markup {
  const ids = rules.map(({ id }) => id);
  const rows = mutants.toSorted((a, b) => ids.indexOf(a.target) - ids.indexOf(b.target));
  const names = rows.map(({ mutant }) => clip(mutant, 47));
  const [left, top] = [widthOf(names), widthOf(ids)];
  const [width, height] = [left + CELL * ids.length, top + CELL * rows.length];
  const middle = (column: number): number => left + CELL * (column + 0.5);
  const columns = ids.map(
    (id, at) =>
      markup`<text transform="translate(${middle(at) + 4} ${top - 6}) rotate(-90)">${id}</text><path class="grid" d="M${left + CELL * at} ${top}V${height}"/>`,
  );
  const lines = rows.map(
    (row, at) => markup`<g transform="translate(0 ${top + CELL * at})">
<title>${row.mutant}: ${row.mistake}. Aimed at ${row.target}, caught by ${row.caughtBy.join(", ") || "no rule"}.</title>
${at % 2 === 0 && markup`<rect class="stripe" width="${width}" height="${CELL}"/>`}
<text x="4" y="13">${names[at]}</text>${ids.map((id, column) => mark(id, row, middle(column)))}</g>`,
  );
  return markup`<figure class="matrix">
<figcaption>■ caught by the rule that it names, ● also caught here, × missed by the rule that it names</figcaption>
<div class="scroll"><svg role="img" aria-label="Mutants against rules" width="${width}" height="${height}">${lines}${columns}</svg></div></figure>`;
}

/** A row per call, with a bar from its start to its answer and its whole text below. */
export function timelinePicture(history: readonly TimedCall[]): Markup {
  const events = [...new Set(history.flatMap(({ start, end }) => [start, end]))].sort(
    (a, b) => a - b,
  );
  const percent = (places: number): string => `${((100 * places) / events.length).toFixed(1)}%`;
  const rows = history
    .toSorted((a, b) => a.start - b.start)
    .map(({ client, call: made, result, start, end, conflicts }) => {
      const [from, to] = [events.indexOf(start), events.indexOf(end)];
      // Calls that meet in one event overlap, so a bar reaches into its last event's place.
      const bar = markup`<div class="call" style="margin-left:${percent(from)};width:${percent(to - from + 0.5)}"></div>`;
      return markup`<li class="${conflicts && "culprit"}">${bar}${call(`client ${client}: ${made} → ${result}`)}${conflicts && markup` <b>← in conflict</b>`}</li>`;
    });
  return markup`<figure class="timeline"><ol>${rows}</ol>
<figcaption>Time runs from left to right, and calls that overlap may take effect in either order. No order explains the answers that are in conflict.</figcaption></figure>`;
}
