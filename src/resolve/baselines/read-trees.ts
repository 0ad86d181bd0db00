import { groupBy } from "../../core/group-by.js";
import type { Analysis, Mention } from "../../core/mention.js";
import type { Sentence, Word } from "../../core/syntax.js";
import { child, predicateOf } from "../../core/tree.js";
import type { Grammar } from "../../languages/grammar.js";
import { NameKeys } from "../../languages/names.js";
import { packFor } from "../../languages/registry.js";
import type { Clause, Discourse, Site } from "../engine/discourse.js";
import { functionOf, inReadingOrder, isZeroSubject, locate } from "./tree-places.js";

interface Reading {
  readonly names: NameKeys;
  readonly grammar: Grammar;
  utterances: number;
}

/** Places the mentions of a text by their trees. */
export function readTrees({ language, text, sentences, mentions }: Analysis): Discourse {
  const bySentence = groupBy(mentions, ({ sentence }) => sentence.index);
  const reading = { names: new NameKeys(language), grammar: packFor(language).grammar, utterances: 0 };
  const sites = sentences.map((sentence) => sitesOf(sentence, bySentence.get(sentence.index) ?? [], reading));
  return { language, text, mentions, sentences: sites };
}

/** By predicate. A converb has no subject of its own, and belongs to the clause above it. */
function clausesOf(sentence: Sentence, mentions: readonly Mention[], reading: Reading): Map<Word, Clause> {
  const withZero = new Set(mentions.filter(isZeroSubject).map(({ head }) => predicateOf(sentence, head)));
  const predicates = sentence.words.filter(
    (word) => word.head === 0 || withZero.has(word) || child(sentence, word, "nsubj", "csubj"),
  );
  return new Map(predicates.map((word) => [word, { utterance: ++reading.utterances, verb: word.lemma, sites: [] }]));
}

function sitesOf(sentence: Sentence, mentions: readonly Mention[], reading: Reading): Site[] {
  const clauses = clausesOf(sentence, mentions, reading);
  const phrases = new Map<Word, Mention>();
  const groups = new Map<Mention, Mention>();
  for (const mention of mentions) {
    for (const part of mention.conjuncts ?? []) groups.set(part, mention);
    if (mention.kind !== "zero" && !mention.conjuncts) phrases.set(mention.head, mention);
  }
  const sites = new Map<Mention, Site>();

  function siteOf(mention: Mention): Site {
    const known = sites.get(mention);
    if (known) return known;
    const group = groups.get(mention);
    const placed = group ?? mention;
    const { predicate, container } = locate(
      placed,
      (word) => clauses.has(word),
      (word) => phrases.get(word),
    );
    const role = container ? "modifier" : functionOf(placed, predicate);
    const site: Site = {
      mention,
      clause: clauses.get(predicate) as Clause,
      function: role,
      beforeVerb: placed.head.id <= predicate.id || isZeroSubject(mention),
      preposition: ["indirect", "oblique", "adverbial"].includes(role) ? (placed.head.feats.Case ?? role) : undefined,
      within: container && siteOf(container),
      group: group && siteOf(group),
      lemma: lemmaOf(mention, reading.names),
      proper: (mention.conjuncts ?? [mention]).every(({ kind }) => kind === "name"),
      apposed: child(sentence, mention.head, "appos") !== undefined,
      indefinite: reading.grammar.indefinites.has(child(sentence, mention.head, "det")?.lemma ?? ""),
      neuter: mention.kind === "other",
    };
    sites.set(mention, site);
    return site;
  }

  const ordered = inReadingOrder(mentions).map(siteOf);
  for (const site of ordered) site.clause.sites.push(site);
  return ordered;
}

function lemmaOf(mention: Mention, names: NameKeys): string {
  if (mention.conjuncts) return mention.conjuncts.map((part) => lemmaOf(part, names)).join("+");
  if (mention.kind === "name") return names.of(mention);
  return mention.kind === "nominal" ? mention.head.lemma : `${mention.role}${mention.start}`;
}
