// Shows an answer, or the first paragraphs of one, and keeps the reader's place through a correction.
import type { Document, Pronoun } from "../src/core/document.js";
import { renderCard } from "../src/write/html/card.js";
import { type Cast, castOf } from "../src/write/html/cast.js";
import { summarise } from "../src/write/html/reading.js";
import { renderText } from "../src/write/html/text.js";
import { showCastPanel } from "./cast-panel.js";
import { renderChoices } from "./choices.js";
import { element, say } from "./elements.js";
import { ERROR_RATES } from "./error-rates.js";
import type { Answer } from "./messages.js";
import { followPronoun, showRewritten } from "./rewritten.js";
import type { State } from "./work/desk.js";
import { countFacts } from "./work/facts.js";

const result = element("result", HTMLElement);
const sheet = element("sheet", HTMLElement);
const card = element("card", HTMLElement);

export interface Shown {
  readonly document: Document;
  readonly cast: Cast;
  /** Missing while only the first paragraphs are shown. */
  readonly answer: Answer | undefined;
}

let current: Shown | undefined;
let hues = new Map<string, number>();

export const shown = (): Shown | undefined => current;

const markOf = (index: number | undefined) => sheet.querySelector<HTMLElement>(`[data-pronoun="${index}"]`);

export function chosenIndex(): number | undefined {
  const mark = sheet.querySelector<HTMLElement>("[aria-current]");
  return mark ? Number(mark.dataset.pronoun) : undefined;
}

export const chosenPronoun = (): Pronoun | undefined => current?.document.pronouns[chosenIndex() ?? -1];

/** Opens a pronoun's card, and takes the focus and the view there. */
export function goTo(index: number): void {
  const mark = markOf(index);
  mark?.click();
  mark?.focus({ preventScroll: true });
  mark?.scrollIntoView({ block: "nearest" });
}

export function showResult(state: State): void {
  const { answer, opening, busy, work } = state;
  const document = answer?.document ?? opening;
  const isStale = work.draft !== undefined || (busy === "reading" && !opening);
  result.hidden = !document;
  result.ariaBusy = String(Boolean(busy));
  result.dataset.shows = !answer ? "opening" : answer.isCorrectable ? "correctable" : "answer";
  if (document && document !== current?.document) replace(document, answer);
  element("result-body", HTMLElement).inert = isStale;
  const note = element("note", HTMLElement);
  say(note, noteOf(state));
  note.hidden = !note.textContent;
}

function noteOf({ answer, opening, busy, work }: State): string {
  if (work.draft !== undefined)
    return "The text has changed, and this result is for the earlier one. Resolve it again.";
  if (opening && busy) return "These are the first paragraphs. Their links may change once the rest is read.";
  if (opening) return "Stopped. These are only the first paragraphs.";
  const isUncorrected = answer && !answer.isCorrectable && countFacts(answer.known) > 0;
  return [...(answer?.warnings ?? []), ...(isUncorrected ? [NOT_APPLIED] : [])].join("\n");
}

const NOT_APPLIED = "Your corrections are kept, but only the learned model uses them.";

function replace(next: Document, answer: Answer | undefined): void {
  const isSameText = current !== undefined && next.text.startsWith(current.document.text);
  const chosen = isSameText ? chosenPronoun() : undefined;
  const top = markOf(chosenIndex())?.getBoundingClientRect().top;
  const { activeElement: focused } = document;
  const [hadFocus, wasOpen] = [sheet.contains(focused) || card.contains(focused), card.querySelector(".others[open]")];
  const key = card.contains(focused) ? (focused as HTMLElement).dataset.key : undefined;

  if (!isSameText) hues = new Map();
  current = { document: next, cast: castOf(next, hues), answer };
  sheet.innerHTML = renderText(next, current.cast).source;
  card.replaceChildren();
  showHeading(current);
  if (answer) showRewritten(answer, current.cast);
  showCastPanel(current, isSameText);
  if (!chosen) return;

  // The same pronoun stays chosen. If it was struck, the focus goes to the next.
  const index = next.pronouns.findIndex(({ start, role }) => start === chosen.start && role === chosen.role);
  const mark = markOf(index) ?? markOf(next.pronouns.findIndex(({ start }) => start >= chosen.start));
  markOf(index)?.click();
  if (index >= 0 && mark && top !== undefined) scrollBy(0, mark.getBoundingClientRect().top - top);
  if (wasOpen && key) card.querySelector(".others")?.setAttribute("open", "");
  const control = key ? card.querySelector<HTMLElement>(`[data-key="${key}"]`) : null;
  if (hadFocus) (control ?? mark ?? markOf(next.pronouns.length - 1))?.focus({ preventScroll: true });
}

function showHeading({ document, answer }: Shown): void {
  say(element("summary", HTMLElement), answer && summarise(document));
  const [least, most] = ERROR_RATES[document.language as keyof typeof ERROR_RATES];
  say(element("error-rate", HTMLElement), `${least} to ${most}`);
}

export function startResult(): void {
  // The rewritten text lies between the two in the document.
  sheet.addEventListener("keydown", (event) => {
    const first = event.key === "Tab" && !event.shiftKey && card.querySelector<HTMLElement>("button");
    if (!first) return;
    event.preventDefault();
    first.focus();
  });
  card.addEventListener("keydown", (event) => {
    if (event.key !== "Tab" || !event.shiftKey || event.target !== card.querySelector("button")) return;
    event.preventDefault();
    markOf(chosenIndex())?.focus();
  });
  sheet.addEventListener("choose", () => {
    const [index, pronoun] = [chosenIndex(), chosenPronoun()];
    if (!current || !pronoun || index === undefined) return;
    const { answer, cast } = current;
    card.innerHTML = renderCard(
      pronoun,
      cast,
      answer?.isCorrectable ? renderChoices(answer, cast, index) : undefined,
    ).source;
    followPronoun(index);
  });
}
