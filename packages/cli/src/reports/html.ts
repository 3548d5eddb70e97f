import type { CaseResult, Status } from "@portproof/kit";
import { countedAs } from "@portproof/kit/internal";
import { causeLine, causesOf } from "./causes.js";
import { groupBy } from "./group.js";
import { failureCard } from "./html-failure.js";
import { matrixPicture } from "./html-pictures.js";
import { STYLE } from "./html-style.js";
import { prose } from "./html-text.js";
import { type Markup, markup } from "./markup.js";
import type { Graded, Matrix, RunRecord } from "./record.js";
import { countsLine, notesOf, reasonsOf, totalsLine, verdictWord } from "./wording.js";

/** A rule takes the first of these that any of its cases has. */
const PRECEDENCE: Status[] = ["failed", "known-failure", "passed", "skipped", "unsupported"];

/** `anchor` is made of numbers, so that no name has to be unique or fit in a link. */
type Column = Graded & { anchor: string };

function badge(ok: boolean): Markup {
  return markup`<span class="badge ${ok ? "passed" : "failed"}">${verdictWord(ok)}</span>`;
}

function cell({ results, anchor }: Column, rule: string): Markup {
  const cases = results.filter((result) => result.rule === rule);
  const status = PRECEDENCE.find((one) => cases.some((result) => result.status === one));
  const deciding = cases.filter((result) => result.status === status);
  const [first] = deciding;
  if (!first) return markup`<td></td>`;
  const text = [...groupBy(cases, countedAs)]
    .map(([counted, same]) => `${same.length} ${counted === "builtIn" ? "built-in" : counted}`)
    .join(", ");
  const link = first.failure && markup`<a href="#${anchor}-${results.indexOf(first)}">${text}</a>`;
  const tip = cases.map((result) => `${result.case}: ${result.status}`).join("\n");
  return markup`<td class="${status}" title="${tip}">${link ?? text}</td>`;
}

function rulesTable(columns: Column[]): Markup {
  const titles = new Map(columns.flatMap((column) => Object.entries(column.titles)));
  const heads = columns.map(
    ({ subject, ok }) => markup`<th scope="col">${subject}<br>${badge(ok)}</th>`,
  );
  const rows = [...titles].map(
    ([id, title]) =>
      markup`<tr><th scope="row"><b>${id}</b> ${prose(title)}</th>${columns.map((one) => cell(one, id))}</tr>\n`,
  );
  return markup`<div class="scroll"><table><thead><tr><th scope="col">Rule</th>${heads}</tr></thead><tbody>${rows}</tbody></table></div>`;
}

function causeList({ subject, results, anchor }: Column): Markup | false {
  const items = causesOf(results).map(
    (cause) =>
      markup`<li><a href="#${anchor}-${results.indexOf(cause.results[0])}">${prose(causeLine(cause))}</a></li>`,
  );
  return items.length > 0 && markup`<h3>Why ${subject} fails</h3><ol>${items}</ol>`;
}

function subjectSection({
  subject,
  ok,
  counts,
  seed,
  results,
  problems,
  titles,
  anchor,
}: Column): Markup {
  const card = (result: CaseResult): Markup =>
    failureCard(result, titles[result.rule], `${anchor}-${results.indexOf(result)}`);
  const failed = causesOf(results).flatMap((cause) => cause.results);
  const known = results.filter(({ status }) => status === "known-failure");
  const remarks = [...reasonsOf(results).map(({ text }) => text), ...notesOf(results)];
  return markup`<h3 id="${anchor}">${badge(ok)} ${subject}</h3>
<p>Cases: ${countsLine(counts)}. <small>Seed ${seed}</small></p>
${problems.map((problem) => markup`<article><pre>${problem}</pre></article>`)}
${remarks.length > 0 && markup`<ul>${remarks.map((text) => markup`<li>${prose(text)}</li>`)}</ul>`}
${[...failed, ...known].map(card)}`;
}

function matrixSection(matrix: Matrix): Markup {
  const { mutants } = matrix;
  const escaped = mutants.filter(({ caught }) => !caught);
  const cards = escaped.map(
    ({ mutant, mistake, target, message }) =>
      markup`<article><h4>${mutant} escaped ${target}</h4><p>${mistake}</p><pre>${message}</pre></article>`,
  );
  return markup`<h3>${badge(escaped.length === 0)} ${mutants.length - escaped.length} of ${mutants.length} mutants caught</h3>
${cards}${matrixPicture(matrix)}`;
}

/** One page with no script, which loads nothing. Its policy forbids both as well. */
export function htmlReport(record: RunRecord): string {
  const columns = record.subjects.map((graded, at) => ({ ...graded, anchor: `subject-${at}` }));
  const contracts = [...groupBy(columns, ({ contract }) => contract)];
  const index = contracts.map(
    ([contract, own], at) =>
      markup`<li><a href="#contract-${at}">${contract}</a>${!own.every(({ ok }) => ok) && markup` ${badge(false)}`}</li>`,
  );
  const sections = contracts.map(
    ([contract, own], at) => markup`<section><h2 id="contract-${at}">${contract}</h2>
${own.map(causeList)}
${rulesTable(own)}
${own.map(subjectSection)}
${record.matrices.filter((matrix) => matrix.contract === contract).map(matrixSection)}</section>\n`,
  );
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>portproof: ${verdictWord(record.ok)}</title><style>${STYLE}</style></head>
<body><h1>portproof ${badge(record.ok)}</h1><p>${totalsLine(record)}.</p>
${contracts.length > 1 && markup`<nav><ul>${index}</ul></nav>`}
<main>${sections}</main></body></html>\n`.source;
}
