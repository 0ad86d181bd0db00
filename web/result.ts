// Shows an answer, and hands it over as a copy or a download.
import { renderCard } from "../src/write/html/card.js";
import { type Cast, castOf } from "../src/write/html/cast.js";
import { HTML_FRAME, writeHtml } from "../src/write/html/html.js";
import { html } from "../src/write/html/markup.js";
import { renderReading, summarise } from "../src/write/html/reading.js";
import type { RewriteMode } from "../src/write/rewrite/rewrite.js";
import { element, onClick } from "./elements.js";
import { type Answer, inPageTerms } from "./messages.js";

const NOTICE_MS = 2000;

const result = element("result", HTMLElement);
const reading = element("reading", HTMLElement);
const rewritten = element("rewritten", HTMLElement);
const warnings = element("warnings", HTMLElement);
const modes = element("mode", HTMLFieldSetElement);
const copy = element("copy", HTMLButtonElement);

/** Set before any of the controls below can be seen. */
let answer: Answer;
let cast: Cast;

export function showAnswer(next: Answer): void {
  const { document } = next;
  const place = answer?.document.text === document.text ? reading.querySelector<HTMLElement>("[aria-current]") : null;
  const chosen = answer?.document.pronouns[Number(place?.dataset.pronoun)];
  [answer, cast] = [next, castOf(document)];
  element("summary", HTMLElement).textContent = summarise(document);
  reading.innerHTML = renderReading(document, cast).source;
  warnings.textContent = next.source.warnings?.map(({ message }) => inPageTerms(message)).join("\n") ?? "";
  warnings.hidden = !next.source.warnings;
  showRewritten();
  result.hidden = false;
  // The same pronoun stays chosen, so that resolvers can be compared on it.
  const index = document.pronouns.findIndex(({ start, role }) => start === chosen?.start && role === chosen.role);
  reading.querySelector<HTMLElement>(`[data-pronoun="${index}"]`)?.click();
}

export function hideAnswer(): void {
  result.hidden = true;
}

export function markStale(stale: boolean): void {
  result.ariaBusy = String(stale);
}

const chosenRewriting = () => answer.rewritten[modes.querySelector<HTMLInputElement>(":checked")?.value as RewriteMode];

function showRewritten(): void {
  const { text, language } = answer.source;
  const { edits } = chosenRewriting();
  const parts = edits.map(
    ({ start, replacement, entity }, at) =>
      html`${text.slice(edits[at - 1]?.end ?? 0, start)}<ins ${cast.get(entity)?.attributes}>${replacement}</ins>`,
  );
  rewritten.lang = language;
  rewritten.innerHTML = html`${parts}${text.slice(edits.at(-1)?.end ?? 0)}`.source;
}

function save(name: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

reading.addEventListener("choose", ({ target }) => {
  const pronoun = answer.document.pronouns[Number((target as HTMLElement).dataset.pronoun)];
  const slot = reading.querySelector(".chosen");
  if (pronoun && slot) slot.innerHTML = renderCard(pronoun, cast).source;
});
modes.addEventListener("change", showRewritten);
onClick("json", () => save("prodrop.json", `${JSON.stringify(answer.source)}\n`));
onClick("conllu", () => save("prodrop.conllu", answer.conllu));
onClick("html", () => save("prodrop.html", HTML_FRAME.before + writeHtml(answer.document) + HTML_FRAME.after));
onClick("copy", async () => {
  try {
    await navigator.clipboard.writeText(chosenRewriting().text);
    copy.textContent = "Copied";
  } catch {
    // A page on plain HTTP has no clipboard, except at localhost.
    getSelection()?.selectAllChildren(rewritten);
    copy.textContent = "Press Ctrl+C";
  }
  setTimeout(() => copy.replaceChildren("Copy"), NOTICE_MS);
});
