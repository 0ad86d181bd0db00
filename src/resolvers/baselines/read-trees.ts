import type { Analysis, Mention } from "../../document/mention.js";
import { nameKey } from "../../document/names.js";
import type { Sentence, Word } from "../../document/syntax.js";
import { child, children, parent, predicateOf, relation } from "../../document/tree.js";
import { type Clause, type Discourse, type GrammaticalFunction, NameKeys, type Site } from "../supar/discourse.js";

const FUNCTIONS: Readonly<Record<string, GrammaticalFunction>> = { nsubj: "subject", obj: "object", iobj: "indirect" };
/** Dependents that come before the place of a dropped subject: _Ali gelince ∅ gitti_. */
const BEFORE_SUBJECT = new Set(["advcl", "parataxis", "conj", "discourse", "vocative"]);

/** Places the mentions of a Turkish text by their trees. */
export function readTrees({ language, text, sentences, mentions }: Analysis): Discourse {
  const bySentence: Mention[][] = sentences.map(() => []);
  for (const mention of mentions) bySentence[mention.sentence.index]?.push(mention);
  const reading = { names: new NameKeys(), utterances: 0 };
  const sites = sentences.map((sentence) => sitesOf(sentence, bySentence[sentence.index] ?? [], reading));
  return { language, text, mentions, sentences: sites };
}

function sitesOf(sentence: Sentence, mentions: readonly Mention[], reading: { names: NameKeys; utterances: number }) {
  const predicateFor = ({ head }: Mention) => predicateOf(sentence, head);
  const withZero = new Set(mentions.filter(isZeroSubject).map(predicateFor));
  // A converb has no subject of its own, and belongs to the clause above it.
  const predicates = sentence.words.filter(
    (word) => word.head === 0 || withZero.has(word) || child(sentence, word, "nsubj", "csubj"),
  );
  const clauses = new Map<Word, Clause>(
    predicates.map((word) => [word, { utterance: ++reading.utterances, verb: word.lemma, sites: [] }]),
  );
  const phrases = new Map(mentions.filter((m) => m.kind !== "zero" && !m.conjuncts).map((m) => [m.head, m]));
  const groups = new Map(mentions.flatMap((group) => (group.conjuncts ?? []).map((part) => [part, group] as const)));
  const sites = new Map<Mention, Site>();

  function siteOf(mention: Mention): Site {
    const site = sites.get(mention) ?? {
      mention,
      ...placeOf(mention),
      lemma: lemmaOf(mention, reading.names),
      proper: (mention.conjuncts ?? [mention]).every(({ kind }) => kind === "name"),
      apposed: child(sentence, mention.head, "appos") !== undefined,
      indefinite: child(sentence, mention.head, "det")?.lemma === "bir",
      neuter: mention.kind === "other",
    };
    sites.set(mention, site);
    return site;
  }

  function placeOf(
    mention: Mention,
  ): Pick<Site, "clause" | "function" | "beforeVerb" | "preposition" | "within" | "group"> {
    const coordination = groups.get(mention);
    if (coordination) return { ...placeOf(coordination), group: siteOf(coordination) };
    const { head } = mention;
    const isZero = mention.kind === "zero";
    let top = isZeroSubject(mention) ? predicateFor(mention) : head;
    let container = isZero && !isZeroSubject(mention) ? phrases.get(head) : undefined;
    for (let above = parent(sentence, top); above && !clauses.has(top); above = parent(sentence, top)) {
      // A predicate noun's subject is beside it, and its possessor inside it: _Ali onun babası_.
      if (!clauses.has(above) || /^(nmod|compound|amod|det)$/.test(relation(top))) container ??= phrases.get(above);
      top = above;
    }
    const clause = clauses.get(top) as Clause;
    const within = container && siteOf(container);
    const role = isZeroSubject(mention) ? "subject" : within || mention.role === "possessor" ? "modifier" : undefined;
    const grammatical = role ?? (head === top ? "predicate" : functionOf(sentence, head, top));
    const preposition = ["indirect", "oblique", "adverbial"].includes(grammatical)
      ? (head.feats.Case ?? "obl")
      : undefined;
    return { clause, function: grammatical, beforeVerb: head.id <= top.id, preposition, within, group: undefined };
  }

  const positionOf = (mention: Mention) => {
    if (isZeroSubject(mention))
      return subjectSlot(sentence, predicateFor(mention)) - 0.5 - predicateFor(mention).id / 1e4;
    return mention.conjuncts ? (mention.conjuncts.at(-1)?.head.id ?? 0) + 0.25 : mention.head.id;
  };
  const ordered = mentions
    .map((mention) => ({ site: siteOf(mention), position: positionOf(mention) }))
    .sort((a, b) => a.position - b.position)
    .map(({ site }) => site);
  for (const site of ordered) site.clause.sites.push(site);
  return ordered;
}

function isZeroSubject({ kind, role }: Mention): boolean {
  return kind === "zero" && role === "subject";
}

function functionOf(sentence: Sentence, head: Word, predicate: Word): GrammaticalFunction {
  const argument = FUNCTIONS[relation(head)];
  if (argument) return argument === "subject" && /^(var|yok)$/.test(predicate.lemma) ? "existential" : argument;
  if (head.feats.Case === "Dat") return "indirect";
  return sentence.words[head.id]?.form === "," ? "adverbial" : "oblique";
}

function lemmaOf(mention: Mention, names: NameKeys): string {
  if (mention.conjuncts) return mention.conjuncts.map((part) => lemmaOf(part, names)).join("+");
  if (mention.kind === "name") return names.keyOf(nameKey(mention, "tr"));
  return mention.kind === "nominal" ? mention.head.lemma : `${mention.role}${mention.start}`;
}

/** The id of the word before which a dropped subject would stand, so that _∅ annesini aradı_ can have it as possessor. */
function subjectSlot(sentence: Sentence, predicate: Word): number {
  const before = children(sentence, predicate).filter(({ id, upos }) => id < predicate.id && upos !== "PUNCT");
  let first = before[before.findLastIndex((word) => BEFORE_SUBJECT.has(relation(word))) + 1];
  if (!first) return predicate.id;
  for (let left = children(sentence, first)[0]; left && left.id < first.id; left = children(sentence, first)[0]) {
    first = left;
  }
  return first.id;
}
