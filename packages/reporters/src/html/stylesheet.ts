// Safe outcomes are cool and unsafe ones warm, so that the chart reads without telling red from green.
export const STYLESHEET = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --well: #f2f4f7; --line: #dfe3e9; --ink: #1b2230; --muted: #5b6678;
  --link: #1f5fd1; --error: #c22b35; --warning: #935f00; --good: #13784f;
  --blue: #7aa7e8; --teal: #35a98b; --amber: #f0a22e; --red: #dc3d48; --plum: #a3449f; --grey: #aab2bf;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0f131a; --card: #171d27; --well: #10151d; --line: #2a3342; --ink: #e3e8f0; --muted: #97a3b6;
    --link: #86b3ff; --error: #ff8389; --warning: #eab655; --good: #5fd3a2;
    --blue: #4d7cc4; --teal: #2fa586; --red: #f0545e; --plum: #c874c4; --grey: #5d6879;
  }
}
* { box-sizing: border-box; }
html { scroll-padding-top: 4.5rem; }
body {
  max-width: 72rem; margin: 0 auto; padding: 1.5rem 1.5rem 4rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere;
}
h1 { margin: 1.5rem 0 .6rem; font-size: 1.7rem; line-height: 1.2; letter-spacing: -.01em; }
h2 { margin: 2rem 0 .6rem; font-size: 1.15rem; }
h3 { margin: 1.1rem 0 .4rem; font-size: .95rem; }
p { margin: .3rem 0; }
code { font: .87em var(--mono); }
a { color: var(--link); text-decoration: none; }
a:hover, .chart button:hover { text-decoration: underline; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
nav { display: flex; flex-wrap: wrap; gap: .3rem 1.3rem; font-size: .9rem; }
nav span { margin-right: auto; font: 600 1em/1.5 var(--mono); color: var(--muted); }
.muted { color: var(--muted); }
.bad { color: var(--error); font-weight: 600; }
.doubtful { color: var(--warning); font-weight: 600; }
.good { color: var(--good); }
.card { background: var(--card); border: 1px solid var(--line); border-radius: 8px; }
summary { margin: 1.1rem 0 .4rem; font-size: .95rem; font-weight: 600; cursor: pointer; }

.verdict { font-size: 1.1rem; }
.verdict strong { margin-right: .4rem; padding: .2rem .6rem; border-radius: 6px; color: var(--card); letter-spacing: .04em; }
.pass { background: var(--good); }
.fail { background: var(--error); }
.inconclusive { background: var(--warning); }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: .35rem 1rem; align-items: baseline; margin: .7rem 0 0; }
dt { color: var(--muted); font-size: .85rem; }
dd { margin: 0; white-space: pre-wrap; font-size: .9rem; }
.facts { row-gap: .15rem; }
.tiles { display: flex; flex-wrap: wrap; gap: .7rem; margin: 0 0 .7rem; padding: 0; list-style: none; }
.tiles li { flex: 1 1 8rem; min-width: max-content; padding: .6rem .85rem; font-size: .85rem; }
.tiles b { display: block; font-size: 1.6rem; line-height: 1.3; }

.safe-reject { --tone: var(--blue); }
.success, .passed { --tone: var(--teal); }
.unexpected-success, .cancelled { --tone: var(--amber); }
.crash, .failed { --tone: var(--red); }
.hang, .timedOut { --tone: var(--plum); }
.notRun { --tone: var(--grey); }
.outcome { white-space: nowrap; }
.outcome::before { content: ""; display: inline-block; width: .7em; height: .7em; margin-right: .45em; border-radius: 2px; background: var(--tone); }
.bar { --errors: 0rem; display: flex; gap: 1px; width: calc((100% - 4.4rem) * var(--share) + var(--errors)); min-width: min-content; height: 1.15rem; border-radius: 3px; overflow: hidden; print-color-adjust: exact; }
.bar i { flex-basis: 0; min-width: 3px; background: var(--tone); }
.bar:has(b) { --errors: 4.4rem; }
.bar b { flex: none; min-width: var(--errors); background: var(--error); color: var(--card); font-size: .72rem; line-height: 1.15rem; text-align: center; white-space: nowrap; }
.meter { height: .7rem; border-radius: 3px; background: var(--line); overflow: hidden; print-color-adjust: exact; }
.meter i { display: block; height: 100%; background: var(--teal); }

table { width: 100%; border-collapse: collapse; font-size: .9rem; }
th, td { padding: .5rem .85rem; text-align: left; vertical-align: top; }
thead th { color: var(--muted); font-size: .78rem; font-weight: 600; white-space: nowrap; background: var(--card); border-radius: 8px; }
tbody tr { border-top: 1px solid var(--line); }
.chart tbody :is(th, td) { padding-block: .3rem; vertical-align: middle; font-variant-numeric: tabular-nums; }
.chart tbody th { width: 30%; font: .85rem/1.6 var(--mono); }
.chart td { white-space: nowrap; }
.chart :is(thead th:not(:first-child), td) { text-align: right; }
.chart:has(.plot) thead th:nth-child(2) { text-align: left; }
.chart thead th { white-space: normal; overflow-wrap: normal; vertical-align: bottom; }
.chart .plot { width: 45%; }
.chart.files tbody th { width: 55%; }
.chart button { padding: 0; border: 0; border-radius: 0; background: none; color: var(--link); text-align: left; }
.chart small { margin-left: .6rem; font-family: system-ui, sans-serif; white-space: nowrap; }
.chart tr:has([aria-pressed="true"]) { background: color-mix(in srgb, var(--link) 14%, transparent); }
.pairs tr:first-child { border: 0; }
.pairs th { width: 42%; font: .82rem/1.65 var(--mono); }
.lint :is(#cases, [href="#cases"]), .lint:not(:has(#checks button)) .filters, #findings:not(:has(#checks button)) label { display: none; }
.cases { table-layout: fixed; }
.cases th:nth-child(1) { width: 12rem; }
.cases th:nth-child(2) { width: 36%; }
.cases p { margin: 0; font-size: .85rem; }
.cases code { display: block; line-height: 1.7; }
.cases .name { font-weight: 600; }
.tag { display: block; width: fit-content; margin-top: .2rem; padding: 0 .4rem; border: 1px solid var(--line); border-radius: 4px; font: .75rem/1.6 var(--mono); }

input, select, button { padding: .35rem .7rem; border: 1px solid var(--line); border-radius: 6px; background: var(--card); color: inherit; font: inherit; }
select { max-width: min(14rem, 40vw); margin-left: .3rem; color: var(--ink); }
button { cursor: pointer; color: var(--ink); }
button[aria-disabled="true"] { opacity: .45; cursor: default; }
::placeholder { color: var(--muted); }
label { color: var(--muted); font-size: .9rem; white-space: nowrap; }
.filters { position: sticky; top: 0; z-index: 1; display: flex; gap: 1rem; align-items: center; margin: .8rem -.3rem -1.5rem; padding: .7rem .3rem; background: var(--page); }
.filters input { flex: 1; min-width: 0; }
#findings, #cases { display: grid; grid-template-columns: max-content minmax(0, 1fr); align-items: baseline; }
:is(#findings, #cases) > :nth-child(n + 3) { grid-column: 1 / -1; }
.toolbar { display: flex; flex-wrap: wrap; justify-content: end; gap: .4rem .8rem; align-items: baseline; margin-bottom: .7rem; color: var(--muted); font-size: .9rem; }

#checks { display: flex; flex-wrap: wrap; gap: .4rem; margin-bottom: .8rem; }
#checks button { padding: .15rem .6rem; border-color: color-mix(in srgb, var(--severity) 45%, transparent); border-radius: 1rem; color: var(--severity); font-size: .85rem; }
#checks .error::before { content: "✗ "; }
#checks .warning::before { content: "! "; }
#checks [aria-pressed="true"] { background: var(--severity); color: var(--card); }

article.card { margin-bottom: .7rem; padding: .8rem 1rem .9rem; border-left: 4px solid var(--severity); }
/* Spares the layout of a long list before the script has paged it. */
article:nth-child(n + 51) { content-visibility: auto; contain-intrinsic-size: auto 10rem; }
.error { --severity: var(--error); }
.warning { --severity: var(--warning); }
article h3 { display: flex; flex-wrap: wrap; gap: .2rem .7rem; align-items: baseline; margin: 0; font-size: 1rem; }
article h3 code { font-weight: 400; }
article p { white-space: pre-wrap; }
article dt { min-width: 3.2rem; }
.badge { padding: .05rem .45rem; border-radius: 4px; color: var(--severity); background: color-mix(in srgb, var(--severity) 12%, transparent); font-size: .75rem; }
.tally { margin-left: auto; color: var(--muted); font-size: .85rem; font-weight: 400; }
.code span { display: block; padding-left: 5ch; text-indent: -5ch; }
.at-fault { background: color-mix(in srgb, var(--severity) 16%, transparent); }
.value, .output, .code, .command { padding: .3rem .6rem; border-radius: 5px; background: var(--well); font: .82rem/1.5 var(--mono); }
.command { display: flex; gap: .6rem; align-items: baseline; }
.command code { flex: 1; min-width: 0; font: inherit; user-select: all; }
.copy { flex: none; padding: .1rem .6rem; font-family: system-ui, sans-serif; }

/* On a phone each row of a table becomes a block, whose cells carry their own labels. */
@media (max-width: 44rem) {
  body { padding-inline: .8rem; }
  h1 { font-size: 1.35rem; }
  nav span { flex-basis: 100%; }
  article.card { padding-inline: .7rem; }
  article dl { display: block; }
  article dt { margin-top: .4rem; }
  .command { flex-direction: column; gap: .3rem; }
  thead { display: none; }
  table, tbody { display: block; }
  tbody tr { display: flex; flex-wrap: wrap; gap: .15rem .7rem; padding: .5rem .7rem; }
  tbody tr:first-child { border: 0; }
  :is(.chart, .pairs, .cases) tbody :is(th, td) { min-width: 0; padding: 0; white-space: normal; }
  :is(.chart, .pairs, .cases) tbody :is(th, td):not([data-label]) { width: 100%; }
  [data-label] { font-size: .8rem; }
  [data-label]::before { content: attr(data-label) " "; color: var(--muted); font-weight: 400; }
}
`;
