import type { Mention } from "../../document/mention.js";
import type { Sentence, Word } from "../../document/syntax.js";
import { genderClue } from "./detect.js";
import { type Clause, type GrammaticalFunction, type NameKeys, roleOf, type Site } from "./discourse.js";
import { phraseMention, zeroMention } from "./mentions.js";
import type { ParsedClause, ParsedSentence } from "./parse-sentence.js";
import type { Chunk, Nominal, NounPhrase } from "./parser/chunk.js";
import { COPULAS, NEUTER_PRONOUNS } from "./word-lists.js";

/** What carries over from one sentence to the next. */
export interface Reading {
  readonly names: NameKeys;
  /** The head of a verb's later subject, where that is known. */
  readonly laterSubject: (sentence: Sentence, verb: Word) => Word | undefined;
  utterances: number;
}

type Place = Pick<Site, "clause" | "function" | "beforeVerb" | "preposition" | "within" | "group" | "describes">;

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
    const { tags, described } = this.parsed;
    const place = { clause, preposition: undefined, within: undefined, group: undefined };
    if (chunk === own.zeroBefore && own.verb?.finite) {
      const clue = genderClue(tags, own);
      const mention = zeroMention(tags.sentence, own.verb.finite, clue);
      const plain = { lemma: `∅${mention.start}`, proper: false, indefinite: false };
      this.mentions.push(mention);
      this.push({ ...place, ...plain, mention, function: "subject", beforeVerb: true, genderClue: clue });
    }
    const beforeVerb = own.verb !== undefined && chunk.from < own.verb.from;
    const describes = described.has(chunk) ? this.siteOf.get(described.get(chunk)) : undefined;
    this.add(chunk, { ...place, function: this.functionOf(chunk, own, beforeVerb), beforeVerb, describes });
  }

  private functionOf(chunk: Chunk, { verb, subject }: ParsedClause, beforeVerb: boolean): GrammaticalFunction {
    const { tags } = this.parsed;
    if (chunk.type === "pp") {
      if (chunk.preposition === "a") return "indirect";
      return tags.form(chunk.to) === "," && (beforeVerb || tags.form(chunk.from - 1) === ",") ? "adverbial" : "oblique";
    }
    if (chunk.type === "pronoun" && chunk.clitic)
      return /^(les?|se)$/.test(tags.form(chunk.from)) ? "indirect" : "object";
    const later = verb?.finite && !subject ? this.reading.laterSubject(tags.sentence, verb.finite) : undefined;
    if (chunk === subject || (later && later.id > chunk.from && later.id <= chunk.to)) return "subject";
    if (beforeVerb || !verb) return "object";
    return verb.main.lemma === "haber" ? "existential" : COPULAS.has(verb.main.lemma) ? "predicate" : "object";
  }

  private add(chunk: Chunk, place: Place): void {
    if (chunk.type === "pp") {
      for (const part of chunk.parts) this.add(part, { ...place, preposition: chunk.preposition });
    } else if (chunk.type === "coordination") {
      const group = this.site(chunk, place);
      for (const part of chunk.parts) this.add(part, { ...place, group });
      // The group is complete, and so nearest, after its last conjunct.
      this.push(group);
    } else if (chunk.type === "pronoun") this.push(this.site(chunk, place));
    else if (chunk.type === "np") {
      const site = this.site(chunk, place);
      const inner = { ...place, function: "modifier", preposition: undefined, within: site, group: undefined } as const;
      const precedes = (part: Chunk) => part.from < chunk.head.id - 1;
      for (const part of chunk.parts.filter(precedes)) this.add(part, inner);
      this.push(site);
      for (const part of chunk.parts.filter((part) => !precedes(part))) this.addModifier(part, site, inner);
    }
  }

  private addModifier(part: Chunk, host: Site, inner: Place): void {
    if (part.type === "np") {
      this.mentions.push(this.mention(part, host.function));
      this.siteOf.set(part, host);
      for (const nested of part.parts) this.addModifier(nested, host, inner);
    } else this.add(part, inner);
  }

  private site(chunk: Nominal, place: Place): Site {
    const mention = this.mention(chunk, place.function);
    const isRelative = mention.kind === "relative";
    const site: Site = {
      ...place,
      mention,
      describes: isRelative ? place.describes : undefined,
      lemma: this.lemmaOf(chunk),
      proper: isProper(chunk),
      apposed: chunk.type === "np" && chunk.parts.some(({ type }) => type === "np"),
      indefinite: chunk.type === "np" && chunk.indefinite,
      clitic: chunk.type === "pronoun" && chunk.clitic,
      neuter: isRelative ? !place.describes || place.describes.neuter || this.isNeuter(chunk) : this.isNeuter(chunk),
    };
    this.mentions.push(mention);
    this.siteOf.set(chunk, site);
    return site;
  }

  private isNeuter(chunk: Nominal): boolean {
    return chunk.type === "pronoun" && !chunk.clitic && NEUTER_PRONOUNS.has(this.parsed.tags.form(chunk.from));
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
    return name ? this.reading.names.keyOf(name.map(({ form }) => form)) : chunk.head.lemma;
  }

  private push(site: Site): void {
    this.sites.push(site);
    site.clause.sites.push(site);
  }
}

/** The name that heads the phrase or stands in apposition to it. */
function nameOf(phrase: NounPhrase): readonly Word[] | undefined {
  return [phrase, ...phrase.parts].flatMap((part) =>
    part.type === "np" && part.name.length > 0 ? [part.name] : [],
  )[0];
}

function isProper(chunk: Nominal): boolean {
  if (chunk.type === "coordination") return chunk.parts.every(isProper);
  return chunk.type === "np" && nameOf(chunk) !== undefined;
}
