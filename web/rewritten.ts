// The rewritten text, which keeps pace with the reading.
import { firstIndex } from "../src/core/search.js";
import type { Cast } from "../src/write/html/cast.js";
import { html } from "../src/write/html/markup.js";
import { element, onClick } from "./elements.js";
import type { Answer, ShownMode } from "./messages.js";

const NOTICE_MS = 2000;

const rewritten = element("rewritten", HTMLElement);
const modes = element("mode", HTMLFieldSetElement);
const copy = element("copy", HTMLButtonElement);
const sheet = element("sheet", HTMLElement);

/** Set before any of the controls below can be seen. */
let answer: Answer;
let cast: Cast;
let followed = 0;

export const chosenMode = () => modes.querySelector<HTMLInputElement>(":checked")?.value as ShownMode;

export function showRewritten(next: Answer, nextCast: Cast): void {
  if (next.source.text !== answer?.source.text) followed = 0;
  [answer, cast] = [next, nextCast];
  const { text, starts } = answer.source;
  const { edits } = answer.rewritten[chosenMode()];
  // Each pronoun leaves an empty mark to scroll to, after any edit that holds it.
  const marks = starts.map((start, index) => ({
    start,
    end: start,
    markup: html`<span data-after="${index}"></span>`,
  }));
  const changes = edits.map(({ start, end, replacement, entity }) => ({
    start,
    end,
    markup: html`<ins ${cast.get(entity)?.attributes}>${replacement}</ins>`,
  }));
  let written = 0;
  const parts = [...marks, ...changes]
    .sort((a, b) => a.start - b.start)
    .map(({ start, end, markup }) => {
      const before = text.slice(written, start);
      written = Math.max(written, end);
      return html`${before}${markup}`;
    });
  rewritten.lang = answer.document.language;
  rewritten.innerHTML = html`${parts}${text.slice(written)}`.source;
  followPronoun(followed);
}

export function followPronoun(index: number): void {
  followed = index;
  const mark = rewritten.querySelector<HTMLElement>(`[data-after="${index}"]`);
  rewritten.scrollTop = mark ? mark.offsetTop - rewritten.clientHeight / 3 : 0;
}

/** The chosen pronoun while it is on the screen, and otherwise the first that is. */
function followScreen(): void {
  const marks = [...sheet.querySelectorAll<HTMLElement>("[data-pronoun]")];
  const topOf = (mark: Element) => mark.getBoundingClientRect().top;
  const chosen = marks.find((mark) => mark.ariaCurrent && topOf(mark) > 0 && topOf(mark) < innerHeight);
  const mark = chosen ?? marks[firstIndex(marks, (one) => topOf(one) > innerHeight / 8)];
  if (mark && Number(mark.dataset.pronoun) !== followed) followPronoun(Number(mark.dataset.pronoun));
}

addEventListener("scroll", followScreen, { passive: true });
onClick("dock-rewritten", () => requestAnimationFrame(() => followPronoun(followed)));
modes.addEventListener("change", () => showRewritten(answer, cast));
onClick("copy", async () => {
  try {
    await navigator.clipboard.writeText(answer.rewritten[chosenMode()].text.replace(/^\uFEFF/, ""));
    copy.textContent = "Copied";
  } catch {
    // A page on plain HTTP has no clipboard, except at localhost.
    getSelection()?.selectAllChildren(rewritten);
    copy.textContent = "Press Ctrl+C";
  }
  setTimeout(() => copy.replaceChildren("Copy"), NOTICE_MS);
});
