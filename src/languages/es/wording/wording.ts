import type { Splice } from "../../../core/edits.js";
import { children, parent, relation } from "../../../core/tree.js";
import type { Site, Wording } from "../../wording.js";
import { CLITICS } from "../words.js";
import { clitic } from "./clitic.js";
import { describe } from "./describe.js";
import { readingOf } from "./names.js";
import { possessive } from "./possessive.js";
import { join, lower, replaceWith } from "./seams.js";
import { endsClauseBefore, subject } from "./subject.js";

export const SPANISH_WORDING: Wording = {
  minConfidence: 0.85,
  minorWords: /^(?:el|l[ao]s?|del?|[ye]|[smt][ui]s?|don|doña|señora?|[sd]ra?\.?)$/,
  keepsCapital: () => false,
  readingOf,
  describe,
  endsClauseBefore,
  withOwner(owned, owner) {
    if (!owner) return owned;
    const possessed = owned.text.replace(/^\S+/, owned.number === "plural" ? "sus" : "su");
    return { ...owned, text: owner === "present" ? possessed : `${owned.text} ${join("de", owner.text)}` };
  },
  coordinate(members) {
    const texts = members.map(({ text }) => text);
    return { text: `${texts.slice(0, -1).join(", ")} ${join("y", texts.at(-1) ?? "")}` };
  },
  pronounFor({ number, gender }, { isPerson, sex }) {
    // A thing cannot be _él_ or _ella_ as a subject.
    if (!isPerson || !sex || (gender && gender !== sex)) return undefined;
    if (number === "plural") return sex === "feminine" ? "ellas" : "ellos";
    return sex === "feminine" ? "ella" : "él";
  },
  splices(site) {
    const { pronoun, label } = site;
    if (pronoun.kind === "possessive") return possessive(site);
    const clashes = (["number", "gender"] as const).some(
      (key) => pronoun[key] && label[key] && pronoun[key] !== label[key],
    );
    if (clashes || pronoun.kind === "reflexive" || lower(pronoun.head) === "se") return undefined;
    if (pronoun.kind === "zero") return subject(site);
    return CLITICS.has(lower(pronoun.head)) ? clitic(site) : stressed(site);
  },
};

/** _Ella llegó_ → _Ana llegó_; _de él_ → _del alcalde_. */
function stressed({ pronoun: { sentence, head, kind }, label }: Site): Splice[] | undefined {
  const dependents = children(sentence, head);
  const governor = parent(sentence, head);
  const siblings = governor ? children(sentence, governor) : [];
  // _Él mismo_, _todos ellos_, _ellos dos_, _él, que nunca miente_.
  const isBare = dependents.every((word) => ["case", "punct", "cc", "conj", "advmod", "mark"].includes(relation(word)));
  const [before, after] = [sentence.words[head.id - 2], sentence.words[head.id]];
  if (
    !isBare ||
    /^(mism|sol|tod)[oa]s?$|^(dos|tres|últim[oa]s?)$/.test(lower(after)) ||
    /^tod[oa]s$/.test(lower(before))
  )
    return undefined;
  // _Lo vio a él_ cannot keep its clitic; _ésta es la casa_ and _entre ellos_ point rather than name.
  const isDoubled =
    lower(before) === "a" && sentence.words.some((word) => word.upos === "PRON" && /^l[ao]s?$/.test(lower(word)));
  const identifies =
    kind === "demonstrative" && siblings.some((word) => relation(word) === "cop") && governor?.upos !== "ADJ";
  if (isDoubled || identifies || lower(before) === "entre" || after?.upos === "PROPN") return undefined;
  return [replaceWith(sentence, head, head, label.text)];
}
