import type { Document, EntityMention, Pronoun } from "../../core/document.js";
import { isNounPhrase } from "../../core/mention.js";
import type { Span } from "../../core/syntax.js";
import { anyPackFor } from "../../languages/registry.js";
import { type Cast, describeKind } from "./cast.js";
import { html, Markup } from "./markup.js";

/** A longer phrase is coloured at its head only, or one relative clause would paint a whole line. */
const LONGEST_PHRASE = 36;
const DOUBTFUL_BELOW = 0.7;

interface Mark extends Span {
  readonly open: Markup;
}

/** The text with its chains coloured and its zeros in place. A zero's label is drawn by CSS, so it is never copied. */
export function renderText(document: Document, cast: Cast): Markup {
  const zeros: Mark[] = [];
  const overt: Mark[] = [];
  for (const [index, pronoun] of document.pronouns.entries()) {
    const mark = pronounMark(pronoun, index, cast);
    if (pronoun.kind === "zero") zeros.push({ ...mark, start: placeOfZero(document, pronoun) });
    else overt.push(mark);
  }
  const phrases = [...cast.values()].flatMap(({ entity, attributes }) =>
    entity.mentions
      .filter(isNounPhrase)
      .map((mention) => ({ ...shownSpan(mention), open: html`<span class="phrase" ${attributes}>` })),
  );
  // Of marks with one span, the earlier in this list goes outside.
  const marks = [...zeros, ...phrases, ...overt].sort((a, b) => a.start - b.start || b.end - a.end);
  return html`<div class="text" lang="${document.language}">${nest(document.text, marks)}</div>`;
}

function placeOfZero({ language, text }: Document, { start }: Pronoun): number {
  const pack = anyPackFor(language);
  const beforeVerb = "grammar" in pack ? pack.grammar.beforeVerb : undefined;
  if (!beforeVerb) return start;
  beforeVerb.lastIndex = start;
  return start - (beforeVerb.exec(text)?.[1]?.length ?? 0);
}

function shownSpan({ start, end, head }: EntityMention): Span {
  return end - start > LONGEST_PHRASE && head ? head : { start, end };
}

/** Whether a link is worth a second look. A pinned one has a confidence of 1, and a rule-based one none. */
export const isDoubtful = ({ confidence }: Pronoun): boolean => confidence !== null && confidence < DOUBTFUL_BELOW;

function pronounMark(pronoun: Pronoun, index: number, cast: Cast): Mark {
  const { start, end, kind, role, text, person, english = "unknown", pinned } = pronoun;
  const { entity, label = "", attributes } = cast.get(pronoun.entity) ?? {};
  const doubtful = isDoubtful(pronoun);
  // A first or second person says its own English.
  const gloss = person === 3 && english !== "unknown" && label !== `(${english})` && english;
  const spoken = [label, gloss, doubtful && "doubtful", pinned && "settled"].filter(Boolean).join(", ");
  // One stop for the Tab key; the arrow keys reach the rest.
  const button = html`role="button" tabindex="${index === 0 ? 0 : -1}" data-pronoun="${index}" ${attributes} \
aria-label="${text}, ${describeKind(pronoun)}: ${spoken}"${gloss && html` data-english="${gloss}"`}\
${doubtful && html` data-doubtful`}${pinned && html` data-pinned`}`;
  if (kind !== "zero") return { start, end, open: html`<span class="pronoun" ${button}>` };
  const shown = `${label}${entity?.name && role === "possessor" ? "’s" : ""}${doubtful ? "?" : ""}`;
  return { start, end, open: html`<span class="host"><span class="zero" ${button} data-label="${shown}"></span>` };
}

/** A mark that crosses the end of an earlier one is cut there, since elements cannot cross. */
function nest(text: string, marks: readonly Mark[]): Markup {
  const parts: Markup[] = [];
  const ends: number[] = [];
  let written = 0;
  const writeTo = (offset: number) => {
    parts.push(html`${text.slice(written, offset)}`);
    written = offset;
  };
  const closeTo = (offset: number) => {
    while ((ends.at(-1) ?? Infinity) <= offset) {
      writeTo(ends.pop() as number);
      parts.push(new Markup("</span>"));
    }
    writeTo(offset);
  };
  for (const { start, end, open } of marks) {
    closeTo(start);
    parts.push(open);
    ends.push(Math.min(end, ends.at(-1) ?? text.length));
  }
  closeTo(text.length);
  return html`${parts}`;
}
