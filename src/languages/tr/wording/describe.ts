import type { Mention } from "../../../core/mention.js";
import { nameWords, spell } from "../../../core/phrase.js";
import { children, relation } from "../../../core/tree.js";
import type { Description } from "../../wording.js";
import { plural } from "../inflect.js";
import { baseForm, isPersonNoun, lower } from "./base-form.js";
import { name } from "./names.js";
import { COUNTS, EMPTY_HEADS } from "./words.js";

export function describe(source: Mention): Description | undefined {
  return source.kind === "name" ? name(source) : description(source);
}

/** _Adam_ for _yaşlı bir adama_; a compound keeps both nouns: _belediye başkanı_. */
function description(source: Mention): Description | undefined {
  const { sentence, head, number } = source;
  const base = ["NOUN", "PROPN"].includes(head.upos) && !head.feats.VerbForm ? baseForm(head) : undefined;
  if (!base || EMPTY_HEADS.has(head.lemma)) return undefined;
  const dependents = children(sentence, head);
  if (dependents.some((word) => /^(her|hiçbir|hangi|herhangi)$/.test(lower(word)))) return undefined;
  const possessor = head.feats["Person[psor]"];
  const possessed = possessor === "3";
  const modifier = dependents.findLast((word) => word.id < head.id && ["nmod", "compound"].includes(relation(word)));
  const touches = modifier?.id === head.id - 1;
  const isCompound = touches && (modifier.feats.Case ?? "Nom") === "Nom" && modifier.upos !== "PRON";
  const common = { kind: "description", source, number, gender: null, possessed } as const;
  // A counted noun has no plural ending: _üç çocuk_ are _çocuklar_.
  const isCounted = dependents.some((word) => word.id < head.id && COUNTS.has(lower(word)));
  if (!possessor && isCounted && number !== "plural") return { ...common, text: plural(base), number: "plural" };
  if (!possessor) return { ...common, text: base };
  // _Kız kardeşim_ is a compound, but any word may stand before _kardeşim_, which is whole without it.
  if (isCompound && (possessed || !isPersonNoun(head) || /^(?:kız|erkek)$/.test(lower(modifier)))) {
    const first = modifier.upos === "PROPN" ? spell(nameWords(sentence, modifier)) : lower(modifier);
    if (!["NOUN", "PROPN", "ADJ"].includes(modifier.upos)) return undefined;
    // _İnsan hakları örgütü_ cannot lose its first noun.
    if (modifier.feats["Person[psor]"] && modifier.upos !== "PROPN") return undefined;
    return { ...common, text: `${first} ${base}`, owner: possessed ? undefined : "speaker" };
  }
  if (!possessed) return { ...common, text: base, owner: "speaker" };
  if (modifier?.feats.Case !== "Gen" || modifier.upos === "PRON") return { ...common, text: base, owner: "other" };
  if (modifier.upos === "PROPN") return { ...common, text: `${spell(nameWords(sentence, modifier))} ${base}` };
  return modifier.feats["Person[psor]"] ? undefined : { ...common, text: `${lower(modifier)} ${base}` };
}
