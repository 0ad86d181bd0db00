import { HUES } from "./cast.js";

const THEME = `
:root {
  color-scheme: light dark;
  --ground: light-dark(#f7f6f2, #121318);
  --paper: light-dark(#fff, #1b1d24);
  --ink: light-dark(#1d1e24, #e9e8e4);
  --faint: light-dark(#62646f, #a0a2ad);
  --rule: light-dark(#e3e1da, #30333e);
  --accent: light-dark(#2f55d4, #9bb2ff);
  --shadow: 0 1px 2px #0000000d, 0 8px 24px -12px #00000024;
  --serif: Charter, "Iowan Old Style", "Noto Serif", Cambria, Georgia, serif;
  --sans: Inter, system-ui, sans-serif;
}
${HUES.map((hue, index) => `[data-hue="${index}"] { --hue: ${hue}; --chroma: 1; }`).join("\n")}
[data-hue="none"] { --hue: 260; --chroma: 0.08; }
[data-hue] {
  --tone: light-dark(oklch(0.45 calc(0.14 * var(--chroma)) var(--hue)), oklch(0.83 calc(0.1 * var(--chroma)) var(--hue)));
  --tint: light-dark(oklch(0.955 calc(0.028 * var(--chroma)) var(--hue)), oklch(0.31 calc(0.045 * var(--chroma)) var(--hue)));
  --glow: light-dark(oklch(0.87 calc(0.075 * var(--chroma)) var(--hue)), oklch(0.44 calc(0.1 * var(--chroma)) var(--hue)));
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { max-width: 76rem; margin: 0 auto; padding: 1.5rem clamp(0.75rem, 3vw, 2rem) 3rem;
  background: var(--ground); color: var(--ink); font: 0.9375rem/1.5 var(--sans); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
kbd { padding: 0 0.3em; border: 1px solid var(--rule); border-radius: 4px; background: var(--paper); font: 0.85em var(--sans); }
article + article { margin-top: 2.5rem; }
.heading { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0.25rem 0.75rem; margin-bottom: 0.75rem; }
.heading h2 { margin: 0; font-size: 1.05rem; overflow-wrap: anywhere; }
.heading p { margin: 0; color: var(--faint); font-size: 0.875rem; }
`;

const TEXT = `
.reading { display: grid; grid-template-columns: minmax(0, 1fr) 22rem; gap: 1rem; align-items: start; }
.sheet, .card { border: 1px solid var(--rule); border-radius: 14px; background: var(--paper); box-shadow: var(--shadow); }
.text { padding: clamp(1rem, 3vw, 1.6rem) clamp(1rem, 3vw, 2rem); font: clamp(1.05rem, 2vw, 1.25rem)/2.1 var(--serif);
  white-space: pre-wrap; overflow-wrap: anywhere; }
.phrase, .pronoun, .zero { transition: background-color 0.12s, color 0.12s; }
.phrase { padding: 0.08em 0.15em; border-radius: 0.3em; background: var(--tint); box-decoration-break: clone; }
.phrase .phrase { padding-block: 0; }
.phrase.lit { background: var(--glow); }
.pronoun { padding: 0.04em 0.12em; border-bottom: 2px solid var(--tone); border-radius: 0.3em 0.3em 0 0; color: var(--tone); font-weight: 600; }
.pronoun.lit { background: var(--glow); color: var(--ink); }
.host { display: inline-block; max-width: 100%; }
.zero { display: inline-block; max-width: 100%; margin-right: 0.4em; padding: 0.12em 0.65em 0.12em 0.55em; border: 1px solid var(--tone); border-radius: 1em;
  background: var(--paper); color: var(--tone); font: 600 0.8rem/1.5 var(--sans); vertical-align: 0.12em; }
.zero::before { content: "∅ " attr(data-label); }
[data-english]::after { content: attr(data-english); font: italic 500 0.8rem/1 var(--sans); }
.zero[data-english]::after { margin-left: 0.45em; }
.pronoun[data-english]::after { margin-left: 0.2em; padding-right: 0.1em; font-size: 0.7rem; vertical-align: 0.5em; }
.zero[data-pinned]::before { content: "✓ " attr(data-label); }
.pronoun[data-pinned]::before { content: "✓"; margin-right: 0.15em; font: 600 0.7rem/1 var(--sans); vertical-align: 0.15em; }
.zero.lit { background: var(--glow); color: var(--ink); }
[data-doubtful] { border-bottom-style: dashed; }
.zero[data-doubtful] { border-style: dashed; }
[data-pronoun] { cursor: pointer; scroll-margin: 2rem; }
.text [aria-current] { background: var(--tone); color: var(--paper); }
.cast { display: flex; flex-wrap: wrap; gap: 0.25rem; margin: 0; padding: 0.6rem clamp(0.5rem, 2vw, 1.4rem);
  border-top: 1px solid var(--rule); font-size: 0.85rem; list-style: none; }
.cast:empty { display: none; }
.cast li { padding: 0.15rem 0.6rem; border-radius: 1rem; cursor: default; }
.cast [data-hue]::before { content: "●"; margin-right: 0.4em; color: var(--tone); }
.cast .lit { background: var(--tint); }
.cast small, .cast .rest { color: var(--faint); }
`;

const CARD = `
.reading aside { position: sticky; top: 1rem; }
.hint { margin: 0; padding: 0.5rem 1.25rem; border: 1px dashed var(--rule); border-radius: 14px; color: var(--faint); line-height: 1.8; }
.chosen:not(:empty) + .hint { display: none; }
.card { position: relative; max-height: min(38rem, 100vh - 2rem); padding: 1.1rem 1.25rem 1.25rem; overflow: auto; overflow-wrap: anywhere; }
.card p { margin: 0; }
.card h3 { margin: 0.15rem 0; font: 500 1.4rem/1.3 var(--serif); }
.card h4, .card .kind { color: var(--faint); font-size: 0.7rem; font-weight: 600; letter-spacing: 0.07em; text-transform: uppercase; }
.card h4 { margin: 1.1rem 0 0.4rem; }
.card ol { margin: 0; padding: 0; list-style: none; }
.card details { margin-top: 1rem; }
.card summary { cursor: pointer; }
.card summary, .form { color: var(--faint); font-size: 0.85rem; }
.arrow { color: var(--faint); font-family: var(--sans); font-weight: 300; }
.referent { color: var(--tone); font-weight: 700; }
.form b { color: var(--ink); }
.close { position: absolute; top: 0.4rem; right: 0.4rem; width: 2.25rem; height: 2.25rem; border: 0; border-radius: 50%;
  background: none; color: var(--faint); font: 1.25rem/1 var(--sans); cursor: pointer; }
.close:hover { background: var(--ground); }
.candidates li { display: grid; grid-template-columns: 1fr auto; gap: 0.2rem 1rem; margin-top: 0.35rem; --bar: var(--faint); }
.candidates span { font-variant-numeric: tabular-nums; }
.candidates.answered li:first-child { --bar: var(--tone); font-weight: 600; }
.candidates svg { grid-column: 1 / -1; width: 100%; height: 5px; border-radius: 3px; background: var(--rule); fill: var(--bar); }
.trace li { padding: 0.3rem 0; border-top: 1px solid var(--rule); color: var(--faint); font-size: 0.8rem; }
.trace li:first-child { border: 0; }
.trace b { margin-right: 0.25em; color: var(--ink); font-weight: 600; }
.tree { display: block; width: 100%; padding: 0; border: 1px solid var(--rule); border-radius: 8px; background: #fff; overflow: hidden; cursor: zoom-in; }
.tree svg { display: block; width: 100%; height: auto; max-height: 20rem; }
.enlarged { max-width: 96vw; max-height: 94dvh; padding: 0; border: 0; border-radius: 14px; background: var(--paper); color: inherit; overflow: hidden; }
.enlarged form { display: flex; align-items: center; justify-content: space-between; gap: 1rem; height: 3.25rem; padding: 0 0.5rem 0 1rem;
  border-bottom: 1px solid var(--rule); }
.enlarged button { padding: 0.45rem 1rem; border: 1px solid var(--rule); border-radius: 8px; background: none; color: inherit; font: inherit; cursor: pointer; }
.enlarged div { max-height: calc(94dvh - 3.25rem); outline-offset: -2px; overflow: auto; }
.enlarged svg { display: block; }
.enlarged:has(:checked) svg { width: auto; height: auto; max-width: 96vw; max-height: calc(94dvh - 3.25rem); margin: auto; }
.enlarged::backdrop { background: #000a; }
@media (prefers-color-scheme: dark) {
  .tree, .enlarged svg { border-color: #ddd; filter: invert(0.92) hue-rotate(180deg); }
}
@media (width < 52rem) {
  .reading { grid-template-columns: minmax(0, 1fr); }
  .reading aside { position: static; }
  .reading aside:has(.card) { position: sticky; top: auto; bottom: 0.5rem; }
  .card { max-height: 45vh; box-shadow: 0 0 28px #0003; }
  [data-pronoun] { scroll-margin-bottom: 50vh; }
}
@media print {
  .reading { display: block; print-color-adjust: exact; }
  .reading aside { display: none; }
}
`;

/** The look of a reading, light and dark, in the HTML file and on the page alike. */
export const STYLE = THEME + TEXT + CARD;
