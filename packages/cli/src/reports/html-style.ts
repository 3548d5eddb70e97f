import { Markup } from "./markup.js";

export const STYLE = new Markup(`
:root { color-scheme: light dark; --ink: #1c2128; --soft: #57606a; --paper: #fff; --panel: #f4f6f8;
  --line: #d0d7de; --good: #116329; --good-fill: #d3f5dc; --bad: #b3121f; --bad-fill: #ffdedb;
  --warn: #7a5200; --warn-fill: #fff0b8; --bar: #4b83c9; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e6edf3; --soft: #9da7b3; --paper: #0d1117; --panel: #171d25; --line: #353d47;
    --good: #6fdd8b; --good-fill: #12341f; --bad: #ff938a; --bad-fill: #4a1719; --warn: #eac54f;
    --warn-fill: #3b2e08; }
}
body { font: 15px/1.45 system-ui, sans-serif; color: var(--ink); background: var(--paper);
  max-width: 72rem; margin: 0 auto; padding: 1rem 1.25rem 4rem; overflow-wrap: anywhere; }
h2 { border-bottom: 1px solid var(--line); margin-top: 2.5rem; }
h4 { margin: 0 0 .5rem; }
a { color: inherit; }
pre, code { font: 13px/1.5 ui-monospace, monospace; white-space: pre-wrap; margin: 0; }
small, .unsupported, figcaption, dt { color: var(--soft); }
.badge { border-radius: .3rem; padding: .1rem .5rem; }
.passed { color: var(--good); background: var(--good-fill); }
.failed { color: var(--bad); background: var(--bad-fill); }
.known-failure, .skipped { color: var(--warn); background: var(--warn-fill); }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; overflow-wrap: break-word; }
th, td { border: 1px solid var(--line); padding: .25rem .6rem; }
th { text-align: left; }
thead th { background: var(--panel); vertical-align: bottom; }
thead th + th { min-width: 7rem; max-width: 14rem; overflow-wrap: anywhere; }
tbody th { font-weight: normal; min-width: 14rem; }
td { text-align: center; white-space: nowrap; }
article { border: 1px solid var(--line); border-left: 4px solid var(--bad); border-radius: .3rem;
  padding: .75rem 1rem; margin: 1rem 0; }
article.known { border-left-color: var(--warn); }
article:target { outline: 2px solid var(--bar); }
dl { display: grid; grid-template-columns: 5.5rem minmax(0, 1fr); gap: .35rem .75rem; margin: 0; }
dd { margin: 0; white-space: pre-wrap; }
dd ul { margin: 0; padding: .4rem .6rem .4rem 1.5rem; background: var(--panel); }
ins, del { text-decoration: none; font-weight: bold; }
ins { background: var(--good-fill); }
del { background: var(--bad-fill); }
summary { cursor: pointer; }
figure { margin: 0; white-space: normal; }
svg { display: block; font: 12px ui-monospace, monospace; fill: var(--ink); }
svg .stripe { fill: var(--panel); }
svg .grid { stroke: var(--line); }
svg .target { fill: var(--good); }
svg .also { fill: var(--bar); }
svg .escaped { fill: var(--bad); }
.timeline ol { list-style: none; margin: 0; padding: 0; }
.timeline li { border-bottom: 1px solid var(--line); padding: .35rem .3rem; }
.call { height: .6rem; border-radius: .3rem; background: var(--bar); }
.culprit { background: var(--bad-fill); }
.culprit b { color: var(--bad); font-size: 13px; }
.culprit .call { background: var(--bad); }
@media (max-width: 40rem) {
  body { padding: .5rem .6rem 2rem; }
  article { padding: .5rem .6rem; }
  dl { display: block; }
  dt { margin-top: .5rem; }
  td { white-space: normal; }
  tbody th { min-width: 10rem; }
}
`);
