// The characters, where they are renamed, merged and given their English form.
import { LIMITS } from "../src/core/limits.js";
import type { Cast, Character } from "../src/write/html/cast.js";
import { html, type Markup } from "../src/write/html/markup.js";
import { renderEnglish } from "./choices.js";
import { element, fill, onClickOf } from "./elements.js";
import type { Answer } from "./messages.js";

const SHOWN_AT_FIRST = 12;

const list = element("cast", HTMLElement);

let answer: Answer | undefined;
let characters: Character[] = [];
let showsAll = false;
/** The id of the entity whose name and merging are open. */
let opened: number | undefined;

export function showCastPanel(shown: { answer: Answer | undefined; cast: Cast }, isSameText: boolean): void {
  const hadFocus = list.contains(document.activeElement);
  const edited = opened;
  showsAll &&= isSameText;
  [answer, opened] = [shown.answer, undefined];
  characters = [...shown.cast.values()]
    .filter(({ entity }) => entity.name !== null || entity.mentions.length > 1)
    .sort((a, b) => b.entity.mentions.length - a.entity.mentions.length);
  render();
  const names = characters.flatMap(({ entity }) => entity.name ?? []);
  fill(element("names", HTMLDataListElement), html`${names.map((name) => html`<option value="${name}">`)}`);
  if (!hadFocus || list.contains(document.activeElement)) return;
  (buttonOf(edited) ?? list.querySelector("button"))?.focus({ preventScroll: true });
}

const buttonOf = (id: number | undefined) => list.querySelector<HTMLElement>(`[data-edits="${id}"]`);

function render(): void {
  const rows = (showsAll ? characters : characters.slice(0, SHOWN_AT_FIRST)).map(row);
  const rest = characters.length - rows.length;
  fill(list, html`${rows}${rest > 0 && html`<li><button type="button" class="more">Show ${rest} more</button></li>`}`);
}

function row({ entity, label, attributes }: Character): Markup {
  const { id, mentions } = entity;
  const title = html`<bdi>${label}</bdi> <small title="Mentions">${mentions.length}</small>`;
  if (!answer?.isCorrectable) return html`<li ${attributes}><span class="name">${title}</span></li>`;
  return html`<li ${attributes}><button type="button" class="name" data-edits="${id}" data-key="name-${id}" \
aria-expanded="${String(id === opened)}" title="Rename or merge">${title}</button>${renderEnglish(answer, id, "cast")}\
${id === opened && editor(entity)}</li>`;
}

function editor({ id, name }: Character["entity"]): Markup {
  const others = characters
    .filter(({ entity }) => entity.id !== id)
    .map(({ entity, label }) => html`<option value="${entity.id}">${label} (${entity.mentions.length})</option>`);
  return html`<form class="inline" data-renames="${id}"><input name="name" aria-label="New name" value="${name}" required \
maxlength="${LIMITS.nameLength}" autocomplete="off"><button>Rename</button></form>\
${
  others.length > 0 &&
  html`<form class="inline" data-merges="${id}"><select name="into" aria-label="Is the same as" required>\
<option value="">Is the same as…</option>${others}</select><button>Merge</button></form>`
}`;
}

function open(id: number | undefined): void {
  const closed = opened;
  opened = id;
  render();
  if (id === undefined) buttonOf(closed)?.focus();
  else list.querySelector("input")?.select();
}

export function startCastPanel(): void {
  onClickOf(list, "[data-edits]", ({ dataset }) =>
    open(Number(dataset.edits) === opened ? undefined : Number(dataset.edits)),
  );
  onClickOf(list, ".more", () => {
    showsAll = true;
    render();
    buttonOf(characters[SHOWN_AT_FIRST]?.entity.id)?.focus();
  });
  list.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || opened === undefined) return;
    event.stopPropagation();
    open(undefined);
  });
}
