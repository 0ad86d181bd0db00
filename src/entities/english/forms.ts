import type { EnglishForm } from "../../core/document.js";
import type { Mention } from "../../core/mention.js";
import type { FollowedLink } from "../../core/resolved.js";
import type { AnyLanguage } from "../../core/syntax.js";
import { child, parent, relation } from "../../core/tree.js";
import type { Glossing, LanguagePack } from "../../languages/pack.js";
import { anyPackFor } from "../../languages/registry.js";
import { referentOf } from "./referent.js";

type Paradigm = readonly [
  subject: EnglishForm,
  object: EnglishForm,
  determiner: EnglishForm,
  standalone: EnglishForm,
  reflexive: EnglishForm,
];

const I: Paradigm = ["I", "me", "my", "mine", "myself"];
const WE: Paradigm = ["we", "us", "our", "ours", "ourselves"];
const YOU: Paradigm = ["you", "you", "your", "yours", "yourself"];
const YOU_ALL: Paradigm = ["you", "you", "your", "yours", "yourselves"];
const HE: Paradigm = ["he", "him", "his", "his", "himself"];
const SHE: Paradigm = ["she", "her", "her", "hers", "herself"];
const IT: Paradigm = ["it", "it", "its", "its", "itself"];
const THEY: Paradigm = ["they", "them", "their", "theirs", "themselves"];

const STATED = { he: HE, she: SHE, it: IT, they: THEY };

/** The English pronoun that would translate a link's, from all that its entity's chain tells. */
export function englishForm(link: FollowedLink, language: AnyLanguage): EnglishForm {
  const pack = anyPackFor(language);
  if ("englishForm" in pack) return pack.englishForm(link.pronoun);
  if (pack.glossing.reciprocal?.test(link.pronoun.head.form)) return "each other";
  return paradigmOf(link, pack)?.[slotOf(link.pronoun, pack.glossing)] ?? "unknown";
}

function paradigmOf(link: FollowedLink, { code, agreement, glossing }: LanguagePack): Paradigm | undefined {
  const { pronoun, antecedent } = link;
  const referent = referentOf(link, code);
  // Where a plural may go unmarked, a marked one is unsure too: _kitapları_ may be "his books" or "their book".
  const showsNumber = !agreement.mayHidePlural(pronoun);
  const byPhrase =
    antecedent && (pronoun.role === "possessor" || pronoun.number !== "plural") ? antecedent.number : null;
  const isPlural = ((showsNumber ? pronoun.number : byPhrase) ?? pronoun.number ?? referent.number) === "plural";
  if (pronoun.person === 1) return isPlural ? WE : I;
  if (pronoun.person === 2 || pronoun.formal) return isPlural ? YOU_ALL : YOU;
  const stated = link.chain.given?.english;
  if (stated && !(isPlural && showsNumber && pronoun.number)) return STATED[stated];
  if (isPlural) return THEY;
  if (referent.isPerson === false || glossing.isNeuter(pronoun, referent.isPerson !== null)) return IT;
  if (!referent.isPerson) return undefined;
  // A form that disagrees with the rest of its chain is likelier right than the link is. A zero's gender is only read
  // off the tree, and the learned resolver has weighed the same words.
  const shown = link.referent && pronoun.kind === "zero" ? null : pronoun.gender;
  const sex = referent.sex && (shown ?? referent.sex);
  return sex === "feminine" ? SHE : sex === "masculine" ? HE : undefined;
}

function slotOf({ kind, role, head, sentence }: Mention, { standalone, genitive, determiner }: Glossing): number {
  if (kind === "zero") return role === "subject" ? 0 : 2;
  const isPredicate = child(sentence, head, "cop", "nsubj") !== undefined || !parent(sentence, head);
  if (standalone?.test(head.form) || (isPredicate && (kind === "possessive" || genitive?.test(head.form)))) return 3;
  // _Onun için_ is "for him", and _kendi evi_ "his own house".
  const isGoverned = child(sentence, head, "case") !== undefined && !determiner?.test(head.form);
  if (kind === "possessive" || role === "possessor") return isGoverned ? 1 : 2;
  if (kind === "reflexive") return determiner?.test(head.form) && /^(nmod|amod|det)$/.test(relation(head)) ? 2 : 4;
  return role === "subject" && !isGoverned ? 0 : 1;
}
