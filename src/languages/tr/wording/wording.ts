import { insertBefore, replaceWords, type Splice } from "../../../core/edits.js";
import type { Word } from "../../../core/syntax.js";
import { child, children, dominates, relation } from "../../../core/tree.js";
import type { Site, Wording } from "../../wording.js";
import { type Case, canInflect, inflect, particleAfter } from "../inflect.js";
import { describe, lower } from "./describe.js";
import { subject } from "./subject.js";
import { FROZEN_POSSESSED, POSTPOSITIONS } from "./words.js";

const PRONOUN_CASES: Readonly<Record<Case, RegExp>> = {
  Nom: /^o(nlar)?$/,
  Acc: /^on(u|ları)$/,
  Dat: /^on(lar)?a$/,
  Loc: /^on(lar)?da$/,
  Abl: /^on(lar)?dan$/,
  Gen: /^on(un|ların)$/,
  Ins: /^on(un|lar)la$/,
};

/** Turkish writes these adjectives with a capital, and a tagger seldom calls them names. */
const ALWAYS_CAPITALIZED =
  /^(?:Türk|Kürt|Arap|Rus|Alman|İngiliz|Fransız|İtalyan|İspanyol|Yunan|Japon|Çin|Amerika|Avrupa|Müslüman|Hristiyan|Osmanlı|Allah|Tanrı)/;

export const TURKISH_WORDING: Wording = {
  minConfidence: 0.75,
  minorWords: /^(?:ve|bey|hanım)$/,
  keepsCapital: ({ form }, isProper) => isProper || ALWAYS_CAPITALIZED.test(form),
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
    if (pronoun.kind === "zero" && pronoun.role === "possessor") return possessor(site);
    // A plural subject may have a singular verb, but not the reverse.
    if (pronoun.number === "plural" && label.number !== "plural" && label.text !== "onlar") return undefined;
    if (pronoun.kind === "zero") return subject(site);
    return pronoun.number === label.number ? overt(site) : undefined;
  },
};

/** _Annesi geldi_ → _Ayşe'nin annesi geldi_; _küçük bir evi var_ → _Ayşe'nin küçük bir evi var_. */
function possessor({ pronoun: { sentence, head }, label }: Site): Splice[] | undefined {
  if (!canInflect(label) || FROZEN_POSSESSED.has(lower(head)) || head.upos !== "NOUN") return undefined;
  const modifiers = children(sentence, head).filter(({ id }) => id < head.id);
  // Before a relative clause the name would be read as its subject, and before a bare noun as that noun's owner.
  const isInTheWay = (word: Word) =>
    ["acl", "nmod"].includes(relation(word)) ||
    word.upos === "VERB" ||
    word.feats.Case === "Gen" ||
    word.lemma === "kendi";
  const own = modifiers.filter((word) => ["amod", "det", "nummod", "compound", "nmod", "acl"].includes(relation(word)));
  if (own.some(isInTheWay) || modifiers.some(({ feats }) => feats.Case === "Gen")) return undefined;
  const first = sentence.words.find(
    (word) => word === head || (word.upos !== "PUNCT" && own.some((top) => dominates(sentence, top, word))),
  ) as Word;
  const before = sentence.words[first.id - 2];
  const isCut =
    before &&
    (before.feats.Case === "Gen" ||
      ["ADJ", "DET", "NUM"].includes(before.upos) ||
      /^(kendi|\p{L}+[dt][ae]ki)$/u.test(lower(before)));
  if (isCut || sentence.words.slice(first.id, head.id).some(({ upos }) => upos === "VERB" || upos === "PUNCT"))
    return undefined;
  return [insertBefore(first, inflect(label, "Gen"))];
}

/** _Onu_ → _Ayşe'yi_; _onun için_ → _Ayşe için_; _o da_ → _Selim de_. */
function overt({ pronoun: { sentence, head }, label }: Site): Splice[] | undefined {
  const written = (Object.keys(PRONOUN_CASES) as Case[]).find((one) => PRONOUN_CASES[one].test(lower(head)));
  const next = sentence.words[head.id];
  const following = lower(next);
  // _Ondan sonra_ is "then", _onun için_ at the start "therefore", and _o zaman_ holds no pronoun.
  const isConnective =
    /^ondan (sonra|dolayı)/.test(`${lower(head)} ${following}`) || (following === "için" && head.id <= 2);
  if (!written || isConnective || /^m[ıiuü](y|$)/.test(following) || child(sentence, head, "acl", "appos", "amod"))
    return undefined;
  if (written === "Nom" && !["nsubj", "conj"].includes(relation(head)) && !POSTPOSITIONS.has(following))
    return undefined;
  const isGoverned = POSTPOSITIONS.has(following) || /^(hakkında|tarafından|sayesinde|yüzünden|adına)$/.test(following);
  const marking = written === "Gen" && isGoverned ? "Nom" : written;
  const isFollowedByToo = next && /^d[ae]$/.test(following);
  if ((marking !== "Nom" || isFollowedByToo) && !canInflect(label)) return undefined;
  const text = inflect(label, marking);
  if (!isFollowedByToo) return [replaceWords(head, head, text)];
  return [replaceWords(head, next, `${text} ${particleAfter(label)}`)];
}
