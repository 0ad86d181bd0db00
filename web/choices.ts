// The controls that correct: on a pronoun's card, and beside each character. A button carries its own correction.
import type { Pronoun } from "../src/core/document.js";
import { KNOWN_FORMS, type KnownEntity } from "../src/core/known.js";
import { LIMITS } from "../src/core/limits.js";
import { renderShare } from "../src/write/html/card.js";
import type { Cast } from "../src/write/html/cast.js";
import { html, type Markup } from "../src/write/html/markup.js";
import { shorten } from "../src/write/referent-names.js";
import type { Answer } from "./messages.js";
import type { Correction } from "./work/correct.js";
import { type Option, optionsFor } from "./work/options.js";

const LONGEST_CHIP = 28;
const PERSONS = [
  [1, "I or we"],
  [2, "you"],
  [3, "he, she or they"],
] as const;

export const corrects = (correction: Correction): Markup =>
  html`type="button" data-correct="${JSON.stringify(correction)}"`;

export function renderChoices(answer: Answer, cast: Cast, index: number): Markup {
  const pronoun = answer.document.pronouns[index] as Pronoun;
  const { candidates, characters, phrases } = optionsFor(answer, pronoun);
  const links = ({ who }: Option) => corrects({ type: "link", pronoun: index, to: who });
  const colour = ({ entity = -1 }: Option) => cast.get(entity)?.attributes;

  const candidate = (option: Option, at: number) => {
    const { label = cast.get(pronoun.entity)?.label ?? "", confidence = null } = option;
    const share =
      at === 0 && pronoun.pinned ? html`<span>✓ settled</span>` : confidence !== null && renderShare(confidence);
    return html`<li><button class="option" ${links(option)} data-shortcut="${at + 1}" aria-keyshortcuts="${at + 1}">\
<kbd aria-hidden="true">${at + 1}</kbd><bdi>${shorten(label)}</bdi>${share}</button></li>`;
  };
  const chip = (option: Option) =>
    html`<button class="chip" ${links(option)} ${colour(option)}><bdi>${shorten(option.label ?? "", LONGEST_CHIP)}</bdi></button>`;
  const ownPerson = pronoun.formal ? 2 : pronoun.person;
  const persons = PERSONS.filter(([person]) => person !== ownPerson).map(
    ([person, title]) =>
      html`<button class="chip" ${corrects({ type: "person", pronoun: index, person })}>It is ${title}</button>`,
  );

  return html`${renderEnglish(answer, pronoun.entity, "card")}
<h4>Choose who is meant</h4>
<ol class="candidates answered choosable">${candidates.map(candidate)}</ol>
<div class="chips">${characters.map(chip)}\
<button class="chip" ${corrects({ type: "link", pronoun: index, to: null })} data-shortcut="0" aria-keyshortcuts="0">Nobody named</button>\
${pronoun.pinned && html`<button class="chip" ${corrects({ type: "reset", pronoun: index })}>Leave it to the model</button>`}</div>
<details class="others"><summary>Something else</summary>
<div class="chips">${phrases.map(chip)}</div>
<form class="inline" data-names="${index}"><input name="name" aria-label="A name" placeholder="Type a name" list="names" \
required maxlength="${LIMITS.nameLength}" autocomplete="off"><button>Link</button></form>
<div class="chips">${persons}<button class="chip" ${corrects({ type: "strike", pronoun: index })}>No pronoun here</button></div>
</details>`;
}

const PARADIGMS = { he: /^(he$|him|his)/, she: /^(she|her)/, it: /^it/, they: /^the/ };

/** The form that most of these pronouns have, if one does. */
function usualForm(pronouns: readonly Pronoun[]): KnownEntity["english"] {
  const having = (form: RegExp) => pronouns.filter(({ english = "" }) => form.test(english));
  return KNOWN_FORMS.find((form) => 2 * having(PARADIGMS[form]).length > pronouns.length);
}

/** He, she, it or they, for the whole entity. `place` tells its two sets of buttons apart. */
export function renderEnglish({ document, stated }: Answer, entity: number, place: string): Markup {
  const { name } = document.entities[entity] ?? {};
  const own = document.pronouns.filter((one) => one.entity === entity && one.person === 3 && !one.formal);
  if (!name && own.length === 0) return html``;
  const present = stated[entity] ?? usualForm(own);
  const buttons = KNOWN_FORMS.map((form) => {
    const isStated = form === stated[entity];
    return html`<button ${corrects({ type: "english", entity, english: isStated ? undefined : form })} \
data-key="${place}-${entity}-${form}" aria-pressed="${String(isStated)}"${form === present && html` class="present"`}>${form}</button>`;
  });
  return html`<div class="english" role="group" aria-label="English for ${name ?? "this one"}, throughout">${buttons}</div>`;
}
