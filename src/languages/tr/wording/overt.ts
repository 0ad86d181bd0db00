import { replaceWords, type Splice } from "../../../core/edits.js";
import { child, relation } from "../../../core/tree.js";
import type { Site } from "../../wording.js";
import { type Case, canInflect, inflect, particleAfter } from "../inflect.js";
import { lower } from "./base-form.js";
import { POSTPOSITIONS } from "./words.js";

/** _Kendisi_ is also a polite _o_. Of _bu_, only the object is seldom a connective (_buna göre_) or a pointer. */
const PRONOUN_CASES: Readonly<Record<Case, RegExp>> = {
  Nom: /^(?:o(?:nlar)?|kendisi)$/,
  Acc: /^(?:(?:o|bu)n(?:u|ları)|kendisini)$/,
  Dat: /^(?:on(?:lar)?a|kendisine)$/,
  Loc: /^on(?:lar)?da$/,
  Abl: /^(?:on(?:lar)?dan|kendisinden)$/,
  Gen: /^(?:on(?:un|ların)|kendisinin)$/,
  Ins: /^(?:on(?:un|lar)la|kendisiyle)$/,
};

/** _Onu_ → _Ayşe'yi_; _onun için_ → _Ayşe için_; _o da_ → _Selim de_. */
export function overt({ pronoun: { sentence, head }, label }: Site): Splice[] | undefined {
  const written = (Object.keys(PRONOUN_CASES) as Case[]).find((one) => PRONOUN_CASES[one].test(lower(head)));
  const next = sentence.words[head.id];
  const following = lower(next);
  // _Ondan sonra_ is "then", _onun için_ at the start "therefore", and _o zaman_ holds no pronoun.
  const isConnective =
    /^ondan (sonra|dolayı)/.test(`${lower(head)} ${following}`) || (following === "için" && head.id <= 2);
  if (!written || isConnective || /^m[ıiuü](y|$)/.test(following) || child(sentence, head, "acl", "appos", "amod"))
    return undefined;
  // _Okula kendisi bıraktı_ stresses its subject, and _kendi kendisine_ is reflexive.
  if (
    lower(head).startsWith("kendi") &&
    (written === "Nom" ? head.id > 1 : lower(sentence.words[head.id - 2]) === "kendi")
  )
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
