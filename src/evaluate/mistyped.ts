// An entity's id is free text, so a slip such as `e11` for `e1` is valid, and would silently count as the resolver's error.
import { groupBy } from "../core/group-by.js";
import { withoutSuffix } from "../core/suffix.js";
import { isCapitalized } from "../languages/letters.js";
import type { LabelledDocument, LabelledMention, LabelledZero } from "../read/labelled.js";
import { pronounForm } from "./pronoun-forms.js";

type Label = LabelledMention | LabelledZero;

const isPhrase = (label: Label) => "pronoun" in label && !label.pronoun;
/** A speaker or an addressee may never be named. */
const isThirdParty = (label: Label) =>
  !label.formal && ("person" in label ? label.person : pronounForm(label.text)?.person) === 3;

/** A message for each entity whose labels look mistyped. */
export function mistypedEntities({ id, text, mentions, zeros, kinds = {} }: LabelledDocument): string[] {
  const uses = [...mentions, ...zeros].flatMap(
    (label) => label.entity?.split("+").map((entity) => ({ entity, label })) ?? [],
  );
  const byEntity = groupBy(uses, ({ entity }) => entity);
  const shown = ({ start, end }: Label) =>
    JSON.stringify(`${text.slice(Math.max(0, start - 20), start)}[${text.slice(start, end)}]`.replace(/\s+/g, " "));

  const nameless = [...byEntity].flatMap(([entity, own]) => {
    const labels = own.map(({ label }) => label);
    if (labels.some(isPhrase) || !labels.every(isThirdParty)) return [];
    return `${entity} is on no noun phrase, but on ${shown(labels[0] as Label)}. Correct it, or use x if nothing names it.`;
  });
  const unused = Object.keys(kinds)
    .filter((entity) => !byEntity.has(entity))
    .map((entity) => `${entity} has a kind, but is on no word. Correct its number.`);
  // A capital in mid-sentence shows a name.
  const isName = (label: Label) => isPhrase(label) && isCapitalized(label.text);
  const isInside = ({ start }: Label) => /[\p{L},] $/u.test(text.slice(Math.max(0, start - 2), start));
  const names = groupBy(
    mentions.filter((label) => isName(label) && label.entity),
    (label) => withoutSuffix(label.text),
  );
  const shared = [...names].flatMap(([name, labels]) => {
    const bearers = groupBy(labels, ({ entity }) => entity);
    const [stray] = [...bearers.values()].findLast((own) => own.length === 1) ?? [];
    if (bearers.size < 2 || !stray || !labels.some(isInside)) return [];
    const others = [...bearers.keys()].filter((entity) => entity !== stray.entity).join(", ");
    return `${name} is ${stray.entity} only at ${shown(stray)}, and elsewhere ${others}. Correct it, unless two share the name.`;
  });
  return [...nameless, ...unused, ...shared].map((problem) => `${id}: ${problem}`);
}
