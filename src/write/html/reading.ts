import type { Document } from "../../core/document.js";
import { type Cast, renderCast } from "./cast.js";
import { html, type Markup } from "./markup.js";
import { renderText } from "./text.js";

const HINT = html`<div class="hint">
<p><span class="zero" data-hue="0" data-label="Ana"></span> marks a pronoun that the text leaves unsaid.</p>
<p>Choose it, or a <span class="pronoun" data-hue="1">written pronoun</span>, to see its candidates. \
<kbd>←</kbd> <kbd>→</kbd> move between them.</p>
</div>`;

/** A document as the HTML file and the page both show it. A chosen pronoun's card goes into `.chosen`. */
export function renderReading(document: Document, cast: Cast): Markup {
  const hint = document.pronouns.length > 0 ? HINT : html`<p class="hint">No pronouns found.</p>`;
  return html`<div class="reading">
<div class="sheet">${renderText(document, cast)}${renderCast(cast)}</div>
<aside aria-label="The chosen pronoun"><div class="chosen" aria-live="polite"></div>${hint}</aside>
</div>`;
}

/** `Spanish · 9 pronouns, 6 of them dropped` */
export function summarise({ language, pronouns }: Document): string {
  const name = new Intl.DisplayNames("en", { type: "language" }).of(language);
  const dropped = pronouns.filter(({ kind }) => kind === "zero").length;
  return `${name} · ${pronouns.length} pronoun${pronouns.length === 1 ? "" : "s"}, ${dropped} dropped`;
}
