import { child, parent, relation } from "../../core/tree.js";
import { buckets, FeatureSet, flag, oneOfValues } from "./feature-set.js";
import type { Profile } from "./profile.js";

function depth({ mention: { sentence }, clause }: Profile): number {
  let levels = 0;
  for (let word = parent(sentence, clause); word; word = parent(sentence, word)) levels++;
  return levels;
}

function verbForm({ mention: { sentence }, clause }: Profile): string | undefined {
  const { feats } = child(sentence, clause, "aux", "cop") ?? clause;
  return feats.VerbForm === "Fin" ? feats.Mood : feats.VerbForm;
}

/** What the resolver is told of each mention, beside its vector. */
export const MENTION_FEATURES = new FeatureSet<Profile>(192, {
  language: oneOfValues("tr", ({ language }) => language),
  kind: oneOfValues("zero personal possessive reflexive demonstrative name nominal relative", (p) => p.mention.kind),
  role: oneOfValues("subject object possessor", ({ mention }) => mention.role),
  person: buckets([1, 2, 3], ({ mention }) => mention.person),
  number: oneOfValues("singular plural", ({ mention }) => mention.number),
  gender: oneOfValues("masculine feminine", ({ gender }) => gender),
  formal: flag(({ mention }) => mention.formal),
  group: flag(({ mention }) => mention.conjuncts),
  hasConjuncts: flag(({ mention }) => child(mention.sentence, mention.head, "conj")),
  relation: oneOfValues("nsubj obj iobj obl nmod appos conj root vocative compound flat xcomp", (p) =>
    p.mention.kind === "zero" && p.mention.role === "subject" ? "nsubj" : relation(p.mention.head),
  ),
  argument: flag(({ isArgument }) => isArgument),
  predicate: flag(({ mention, clause }) => mention.kind !== "zero" && mention.head === clause),
  marker: oneOfValues("a de en con por para lo la le se Nom Acc Dat Gen Loc Abl Ins", ({ marker }) => marker),
  determiner: oneOfValues("none definite indefinite demonstrative possessive number", (p) => p.determiner),
  modifiers: buckets([0, 1, 2], ({ modifiers }) => modifiers.length),
  nameLength: buckets([0, 1, 2, 3], ({ name }) => name.length),
  repeats: buckets([0, 1, 2, 4], ({ repeats }) => repeats),
  clause: oneOfValues("root conj ccomp advcl acl csubj xcomp parataxis", ({ clause }) => relation(clause)),
  depth: buckets([0, 1, 2, 3, 5], depth),
  verbForm: oneOfValues("Ind Sub Imp Cnd Inf Ger Part Vnoun Conv", verbForm),
  beforeVerb: flag(({ mention, clause }) => mention.head.id < clause.id),
  opensSentence: flag(({ mention }) => mention.start <= mention.sentence.start + 1),
  sentence: buckets([0, 1, 2], ({ mention }) => mention.sentence.index),
  earlierMentions: buckets([0, 1, 2, 4, 8], ({ index }) => index),
  quoted: flag(({ quotation }) => quotation),
  reporting: flag(({ inReportingClause }) => inReportingClause),
});
