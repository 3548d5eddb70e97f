import type { MutantResult, TimedCall } from "@portproof/kit";
import { type Markup, markup } from "./markup.js";
import type { Matrix } from "./record.js";

// Of the pictures' 12 px monospace font.
const CHARACTER = 7.3;
const CELL = 18;
const LANE = 28;
const LANE_LABEL = 80;

function clipped(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).toWellFormed()}…` : text;
}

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
  const names = rows.map(({ mutant }) => clipped(mutant, 48));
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

/** A lane per client, and a bar from each call's start to its answer. */
export function timelinePicture(history: readonly TimedCall[]): Markup {
  const calls = history.toSorted((a, b) => a.start - b.start);
  const ascending = (numbers: number[]): number[] => [...new Set(numbers)].sort((a, b) => a - b);
  const clients = ascending(calls.map(({ client }) => client));
  const events = ascending(calls.flatMap(({ start, end }) => [start, end]));
  const step = Math.max(28, Math.floor(800 / events.length));
  const width = LANE_LABEL + step * events.length;
  const lanes = clients.map(
    (client, at) =>
      markup`<text y="${LANE * at + 18}">client ${client}</text><path class="grid" d="M0 ${LANE * (at + 1)}H${width}"/>`,
  );
  const bars = calls.map(({ client, call, result, start, end }, at) => {
    const x = LANE_LABEL + step * events.indexOf(start);
    // Calls that meet in one event overlap, so a bar reaches into its last event's place.
    const length = step * (events.indexOf(end) - events.indexOf(start) + 0.5);
    const label = clipped(
      `${at + 1}. ${call} → ${result}`,
      Math.max(4, Math.floor((length - 10) / CHARACTER)),
    );
    return markup`<g transform="translate(${x} ${LANE * clients.indexOf(client) + 3})"><title>${call} → ${result}</title>
<rect class="call" width="${length}" height="22" rx="4"/><text x="5" y="15">${label}</text></g>`;
  });
  return markup`<figure class="timeline"><div class="scroll">
<svg role="img" aria-label="Timeline of the concurrent calls" width="${width}" height="${LANE * clients.length + 1}">${lanes}${bars}</svg></div>
<figcaption>Events run from left to right. Calls that overlap may take effect in either order.</figcaption>
<ol>${calls.map(({ client, call, result }) => markup`<li><code>client ${client}: ${call} → ${result}</code></li>`)}</ol></figure>`;
}
