import { insertAt, type Splice } from "../../../core/edits.js";
import { hasSuffix } from "../../../core/suffix.js";
import type { Word } from "../../../core/syntax.js";
import { relation } from "../../../core/tree.js";
import { firstNameGender } from "../../features.js";
import { isCapitalized } from "../../letters.js";
import type { Site, Wording } from "../../wording.js";
import { canInflect, inflect } from "../inflect.js";
import { isPersonNoun } from "./base-form.js";
import { endsClauseBefore } from "./clauses.js";
import { describe } from "./describe.js";
import { readingOf } from "./names.js";
import { overt } from "./overt.js";
import { possessor } from "./possessor.js";
import { subject } from "./subject.js";
import { MONTHS, TITLES, WORD_NAMES } from "./words.js";

/** Turkish writes these adjectives with a capital, and a tagger seldom calls them names. */
const ALWAYS_CAPITALIZED =
  /^(?:Türk|Kürt|Arap|Rus|Alman|İngiliz|Fransız|İtalyan|İspanyol|Yunan|Japon|Çin|Amerika|Avrupa|Müslüman|Hristiyan|Osmanlı|Allah|Tanrı)/;

export const TURKISH_WORDING: Wording = {
  minConfidence: 0.9,
  minorWords: new RegExp(`^(?:ve|${[...TITLES].join("|")})$`),
  keepsCapital: (word, isProper, next) => isProper || ALWAYS_CAPITALIZED.test(word.form) || opensName(word, next),
  readingOf,
  endsClauseBefore,
  afterSubject: ",",
  describe,
  withOwner(owned, owner) {
    if (owner === "present") return owned;
    // _Annesi_ alone hides a pronoun again, and _oğlanı_ may be no possessed noun at all.
    return owner && canInflect(owner) && !(owner.possessed && owner.kind === "description")
      ? { ...owned, text: `${inflect(owner, "Gen")} ${owned.text}` }
      : undefined;
  },
  coordinate(members) {
    const texts = members.map(({ text }) => text);
    return { ...members.at(-1), text: `${texts.slice(0, -1).join(", ")} ve ${texts.at(-1)}` };
  },
  pronounFor: ({ number, role }, referent) =>
    (referent.number ?? number) === "plural" || (role === "subject" && number === "plural") ? "onlar" : "o",
  splices(site) {
    const { pronoun, label } = site;
    if (pronoun.kind === "zero" && pronoun.role === "possessor") return withComma(site, possessor(site));
    // A plural subject may have a singular verb, but not the reverse.
    if (pronoun.number === "plural" && label.number !== "plural" && label.text !== "onlar") return undefined;
    if (pronoun.kind === "zero") return withComma(site, subject(site));
    return pronoun.number === label.number ? withComma(site, overt(site)) : undefined;
  },
};

/** _Yıldız_ in _Yıldız Savaşları_, the month of _Şubat 1996_, and a first name that a tagger missed. */
function opensName(word: Word, next: Word | undefined): boolean {
  if (firstNameGender(word.form) && !WORD_NAMES.has(word.form)) return true;
  if (MONTHS.has(word.form) && /^\d/.test(next?.form ?? "")) return true;
  const isBare = word.upos === "NOUN" && (word.feats.Case ?? "Nom") === "Nom" && !word.feats["Person[psor]"];
  return isBare && word.head === next?.id && isCapitalized(next.form);
}

/** Without a comma a subject would be the label's title: _Doktor, Selin'e yazdı_ and _Doktor Selin'e yazdı_. */
function withComma({ pronoun, label }: Site, splices: Splice[] | undefined): Splice[] | undefined {
  const { words } = pronoun.sentence;
  const at = words.findIndex(({ token }) => token.start === splices?.[0]?.start);
  const before = words[at - 1];
  if (!splices || !before || label.kind === "pronoun" || splices[0]?.replacement.startsWith(" ")) return splices;
  const isBare = ["NOUN", "PROPN"].includes(before.upos) && (before.feats.Case ?? "Nom") === "Nom";
  const isSubject = ["nsubj", "flat"].includes(relation(before)) || isPersonNoun(before);
  return isBare && isSubject && !hasSuffix(before.form) ? [insertAt(before.token.end, ","), ...splices] : splices;
}
