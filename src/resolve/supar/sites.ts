import { zeroMention } from "../../core/make-mention.js";
import type { Mention } from "../../core/mention.js";
import type { Word } from "../../core/syntax.js";
import { relation, subjectInTree } from "../../core/tree.js";
import type { NameKeys } from "../../languages/names.js";
import { type Clause, type GrammaticalFunction, roleOf, type Site } from "../engine/discourse.js";
import { genderClue, zeroAgreement } from "./detect.js";
import { phraseMention } from "./mentions.js";
import type { ParsedClause, ParsedSentence } from "./parse-sentence.js";
import { type Chunk, isNominal, isProper, type Nominal, type NounPhrase, nameOf } from "./parser/chunk.js";
import { COPULAS, NEUTER_PRONOUNS } from "./word-lists.js";

/** What carries over from one sentence to the next. */
export interface Reading {
  readonly names: NameKeys;
  /** Whether a tree, where there is one, may correct the partial parse. */
  readonly usesTree: boolean;
  utterances: number;
}

type TopLevel = Pick<Site, "clause" | "beforeVerb" | "describes">;
type Nesting = Pick<Site, "function" | "preposition" | "within" | "group">;

/** Turns one sentence's chunks into mentions and their sites. */
export class SiteBuilder {
  readonly sites: Site[] = [];
  readonly mentions: Mention[] = [];
  private readonly siteOf = new Map<Nominal | undefined, Site>();
  private readonly mentionOf = new Map<Nominal, Mention>();

  constructor(
    private readonly parsed: ParsedSentence,
    private readonly reading: Reading,
  ) {
    const owners = new Map<Chunk, [ParsedClause, Clause]>();
    const end = ({ verb, chunks }: ParsedClause) => (verb ?? chunks[0])?.from ?? 0;
    for (const [index, own] of parsed.clauses.toSorted((a, b) => end(a) - end(b)).entries()) {
      if (own.verb || index === 0) reading.utterances++;
      const clause = { utterance: reading.utterances, verb: own.verb?.main.lemma, sites: [] };
      for (const chunk of own.chunks) owners.set(chunk, [own, clause]);
    }
    for (const chunk of parsed.chunks) {
      const owner = owners.get(chunk);
      if (owner) this.addTopLevel(chunk, ...owner);
    }
    this.mentions.sort((a, b) => a.head.id - b.head.id);
  }

  private addTopLevel(chunk: Chunk, own: ParsedClause, clause: Clause): void {
    if (chunk === own.zeroBefore && own.verb?.finite) this.addZero(own.verb.finite, own, clause);
    if (chunk.type !== "pp" && !isNominal(chunk)) return;
    const beforeVerb = own.verb !== undefined && chunk.from < own.verb.from;
    const describes = this.siteOf.get(this.parsed.described.get(chunk));
    this.add(chunk, { clause, beforeVerb, describes }, { function: this.functionOf(chunk, own, beforeVerb) });
  }

  private addZero(verb: Word, own: ParsedClause, clause: Clause): void {
    const { tags } = this.parsed;
    const clue = genderClue(tags, own);
    const mention = zeroMention(tags.sentence, verb, "subject", zeroAgreement(verb, clue));
    this.mentions.push(mention);
    this.push({
      mention,
      clause,
      function: "subject",
      beforeVerb: true,
      lemma: `∅${mention.start}`,
      proper: false,
      indefinite: false,
      genderClue: clue,
    });
  }

  private functionOf(chunk: Chunk, { verb, subject }: ParsedClause, beforeVerb: boolean): GrammaticalFunction {
    const { tags } = this.parsed;
    if (chunk.type === "pp") {
      if (chunk.preposition === "a") return "indirect";
      return tags.form(chunk.to) === "," && (beforeVerb || tags.form(chunk.from - 1) === ",") ? "adverbial" : "oblique";
    }
    if (chunk.type === "pronoun" && chunk.clitic)
      return /^(les?|se)$/.test(tags.form(chunk.from)) ? "indirect" : "object";
    const missed =
      this.reading.usesTree && verb?.finite && !subject ? subjectInTree(tags.sentence, verb.finite) : undefined;
    if (chunk === subject || (missed && missed.id > chunk.from && missed.id <= chunk.to)) return "subject";
    if (beforeVerb || !verb) return "object";
    return verb.main.lemma === "haber" ? "existential" : COPULAS.has(verb.main.lemma) ? "predicate" : "object";
  }

  /** A phrase ends no earlier than its parts, so it is the nearer to what follows and comes after them. */
  private add(chunk: Chunk, top: TopLevel, nesting: Nesting): void {
    if (chunk.type === "pp") {
      const object = { function: nesting.function, within: nesting.within, preposition: chunk.preposition };
      for (const part of chunk.parts) this.add(part, top, object);
    } else if (isNominal(chunk)) {
      const site = this.site(chunk, top, nesting);
      if (chunk.type === "np") this.addModifiers(chunk, site, top);
      if (chunk.type === "coordination")
        for (const part of chunk.parts) this.add(part, top, { ...nesting, group: site });
      this.push(site);
    }
  }

  private addModifiers({ parts }: NounPhrase, host: Site, top: TopLevel): void {
    for (const part of parts) {
      if (part.type === "np") {
        this.mentions.push(this.mention(part, host.function));
        this.siteOf.set(part, host);
        this.addModifiers(part, host, top);
      } else this.add(part, top, { function: "modifier", within: host });
    }
  }

  private site(chunk: Nominal, top: TopLevel, nesting: Nesting): Site {
    const mention = this.mention(chunk, nesting.function);
    const isRelative = mention.kind === "relative";
    const describes = isRelative ? top.describes : undefined;
    const site: Site = {
      mention,
      clause: top.clause,
      function: nesting.function,
      beforeVerb: top.beforeVerb,
      preposition: nesting.preposition,
      within: nesting.within,
      group: nesting.group,
      describes,
      lemma: this.lemmaOf(chunk),
      proper: isProper(chunk),
      apposed: chunk.type === "np" && chunk.parts.some(({ type }) => type === "np"),
      indefinite: chunk.type === "np" && chunk.indefinite,
      clitic: chunk.type === "pronoun" && chunk.clitic,
      neuter: this.isNeuter(chunk) || (isRelative && (!describes || describes.neuter)),
    };
    this.mentions.push(mention);
    this.siteOf.set(chunk, site);
    return site;
  }

  private isNeuter(chunk: Nominal): boolean {
    if (chunk.type === "np") {
      // _A través de_ and _pese a_ hold a noun but name nothing.
      const isFunctionWord = ["fixed", "case", "mark"].includes(relation(chunk.head));
      return (this.reading.usesTree && isFunctionWord) || (chunk.to - chunk.from === 1 && /^\d/.test(chunk.head.form));
    }
    if (chunk.type !== "pronoun" || chunk.clitic) return false;
    return chunk.head.feats.PronType === "Int" || NEUTER_PRONOUNS.has(this.parsed.tags.form(chunk.from));
  }

  private mention(chunk: Nominal, role: GrammaticalFunction): Mention {
    let mention = this.mentionOf.get(chunk);
    if (!mention) {
      const conjuncts = chunk.type === "coordination" ? chunk.parts.map((part) => this.mention(part, role)) : [];
      const isClitic = chunk.type === "pronoun" && chunk.clitic;
      mention = phraseMention(this.parsed.tags, chunk, isClitic ? "object" : roleOf(role), conjuncts);
      this.mentionOf.set(chunk, mention);
    }
    return mention;
  }

  private lemmaOf(chunk: Nominal): string {
    if (chunk.type === "coordination") return chunk.parts.map((part) => this.lemmaOf(part)).join("+");
    if (chunk.type === "pronoun") return `${chunk.head.lemma}${chunk.head.start}`;
    const name = nameOf(chunk);
    return name ? this.reading.names.ofWords(name) : chunk.head.lemma;
  }

  private push(site: Site): void {
    this.sites.push(site);
    site.clause.sites.push(site);
  }
}
