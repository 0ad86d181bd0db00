// What can be said of words in the text. A click only offers it, since people also click to select and look up.
import { html } from "../src/write/html/markup.js";
import { shorten } from "../src/write/referent-names.js";
import { corrects } from "./choices.js";
import { element, isTyping } from "./elements.js";
import { chosenIndex, type Shown, shown } from "./result.js";
import type { Desk, State } from "./work/desk.js";
import { overlap } from "./work/places.js";
import { selectedWords } from "./work/selection.js";

const LONGEST_PHRASE = 120;
const GAP = 6;

const sheet = element("sheet", HTMLElement);
const menu = element("word-menu", HTMLElement);

function offer(
  { document: { text, pronouns, entities }, cast }: Shown,
  range: Range,
  phrase?: HTMLElement | null,
): boolean {
  const before = new Range();
  before.setStart(sheet, 0);
  before.setEnd(range.startContainer, range.startOffset);
  const start = before.toString().length;
  const words = selectedWords(text, { start, end: start + range.toString().length });
  if (!words || words.end - words.start > LONGEST_PHRASE) return false;

  const written = text.slice(words.start, words.end);
  const index = chosenIndex();
  const pronoun = pronouns[index ?? -1];
  const entity = entities[Number(phrase?.dataset.entity ?? -1)];
  const label = entity && cast.get(entity.id)?.label;
  const quoted = (words: string) => html`“<bdi>${shorten(words, 30)}</bdi>”`;
  const items = [
    pronoun &&
      index !== undefined &&
      !overlap(pronoun, words) &&
      html`<button ${corrects({ type: "link", pronoun: index, to: entity ? { entity: entity.id } : { words } })}>\
${quoted(pronoun.text)} refers to <b>${label ?? quoted(written)}</b></button>`,
    entity &&
      entity.mentions.filter(({ head }) => head).length > 1 &&
      html`<button ${corrects({ type: "detach", words })}>This is not <b>${label}</b></button>`,
    !entity &&
      !/\s/.test(written) &&
      html`<button ${corrects({ type: "add", words })}>A pronoun was missed at ${quoted(written)}</button>`,
  ].filter((item) => typeof item === "object");
  if (items.length === 0) return false;

  menu.innerHTML = html`${items}`.source;
  menu.showPopover();
  const { left, bottom, top } = range.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = menu;
  menu.style.left = `${scrollX + Math.max(GAP, Math.min(left, document.documentElement.clientWidth - width - GAP))}px`;
  menu.style.top = `${scrollY + (bottom + GAP + height < innerHeight ? bottom + GAP : top - GAP - height)}px`;
  return true;
}

function selectedRange(): Range | undefined {
  const selection = getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  return range && sheet.contains(range.commonAncestorContainer) ? range : undefined;
}

/** A tap leaves no caret. */
function rangeAt({ clientX, clientY }: MouseEvent): Range | undefined {
  const caret = document.caretPositionFromPoint?.(clientX, clientY);
  if (!caret || !sheet.contains(caret.offsetNode)) return selectedRange();
  const range = new Range();
  range.setStart(caret.offsetNode, caret.offset);
  range.collapse(true);
  return range;
}

/** What it offers holds for one answer only. */
export function hideWordMenu({ answer }: State, before?: State): void {
  if (answer !== before?.answer) menu.togglePopover(false);
}

export function startWordMenu(desk: Desk): void {
  function open(range: Range | undefined, at: Element | null | undefined): boolean {
    const current = shown();
    if (!range || !current || !desk.isReady) return false;
    const phrase = at?.closest<HTMLElement>(".phrase");
    if (!phrase || !range.collapsed) return offer(current, range);
    const whole = new Range();
    whole.selectNodeContents(phrase);
    return offer(current, whole, phrase);
  }

  sheet.addEventListener("click", (event) => {
    const target = event.target as Element;
    if (target.closest("[data-pronoun]")) return;
    const selected = selectedRange();
    const range = selected?.collapsed === false ? selected : rangeAt(event);
    // A click in the margin finds the nearest word too.
    const isOnText = !range?.collapsed || Math.abs(range.getBoundingClientRect().left - event.clientX) < 3 * GAP;
    if (isOnText || target.closest(".phrase")) open(range, target);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "m" || event.ctrlKey || event.metaKey || event.altKey || isTyping(event.target)) return;
    const range = selectedRange();
    if (open(range, range?.startContainer.parentElement)) menu.querySelector("button")?.focus();
  });
  menu.addEventListener("click", () => {
    menu.hidePopover();
    sheet.querySelector<HTMLElement>("[aria-current]")?.focus({ preventScroll: true });
  });
}
