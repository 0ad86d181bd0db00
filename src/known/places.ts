import { groupBy } from "../core/group-by.js";
import type { KnownLink, Place } from "../core/known.js";
import { pronounMention, zeroMention } from "../core/make-mention.js";
import { type Analysis, isNounPhrase, isPronoun, type Mention, type Person } from "../core/mention.js";
import { writtenSpan } from "../core/phrase.js";
import { firstIndex } from "../core/search.js";
import { type Sentence, type Span, spanOf, type Word } from "../core/syntax.js";
import { relation } from "../core/tree.js";
import { packFor } from "../languages/registry.js";
import type { Prose } from "../read/prose/prose.js";
import { refusal } from "./schema.js";

const LONGEST_QUOTED = 40;

/** The whole words at a place. */
export interface Spot extends Span {
  readonly sentence: Sentence;
  readonly words: readonly Word[];
  /** Its offsets and words, for a message. */
  readonly shown: string;
}

const quoted = (text: string) =>
  JSON.stringify(text.length > LONGEST_QUOTED ? `${text.slice(0, LONGEST_QUOTED)}…` : text);

export function writtenAt(source: string, place: Place, path: string): string {
  const offsets = `${place.start} to ${place.end}`;
  if (place.start >= place.end || place.end > source.length)
    throw refusal(path, `(${offsets}) is no part of the text. Give offsets in order, from 0 to ${source.length}.`);
  const written = source.slice(place.start, place.end);
  if (place.text !== undefined && place.text.normalize() !== written.normalize()) {
    const problem = `is for ${quoted(place.text)}, but ${offsets} is ${quoted(written)}.`;
    throw refusal(path, `${problem} Use the text that it was made for, or mend the offsets.`);
  }
  return written;
}

/** Finds the mentions at places of the source, and makes those that the model missed. */
export class Places {
  readonly #bySentence: Map<Sentence, Mention[]>;

  constructor(
    private readonly analysis: Analysis,
    private readonly prose: Pick<Prose, "source" | "map">,
  ) {
    this.#bySentence = groupBy(analysis.mentions, ({ sentence }) => sentence);
  }

  /** With those that were made, in the order of their heads. */
  mentions(): Mention[] {
    return this.analysis.sentences.flatMap((sentence) => this.#bySentence.get(sentence) ?? []);
  }

  spot(place: Place, path: string): Spot {
    const { source, map } = this.prose;
    const shown = `(${place.start} to ${place.end}, ${quoted(writtenAt(source, place, path))})`;
    const { start, end } = map.fromSource(place);
    const { sentences } = this.analysis;
    const sentence = sentences[firstIndex(sentences, (each) => each.end > start)];
    const words = sentence?.words.filter((word) => start < end && word.start < end && word.end > start) ?? [];
    if (!sentence || words.every(({ form }) => !/[\p{L}\p{N}]/u.test(form)))
      throw refusal(path, `${shown} fits no word that is read. Use the offsets of a result.`);
    const span = spanOf(words);
    if ((sentences[sentence.index + 1]?.start ?? end) < end)
      throw refusal(path, `${shown} runs over the end of a sentence. Give one word or phrase.`);
    if (span.start < start || span.end > end) {
      const whole = map.toSource(span);
      const near = `${quoted(source.slice(whole.start, whole.end))} is ${whole.start} to ${whole.end}`;
      throw refusal(path, `${shown} cuts a word: ${near}.`);
    }
    return { ...span, sentence, words, shown };
  }

  /** Those that are written just there, or else those within the one written word: _lo_ in _verlo_. */
  pronouns({ sentence, start, end, words }: Spot, role?: KnownLink["role"]): Mention[] {
    const all = this.#in(sentence).filter((mention) => isPronoun(mention) && (!role || mention.role === role));
    const exact = all.filter((mention) => mention.start === start && mention.end === end);
    const isOneWord = words.every(({ token }) => token === words[0]?.token);
    return exact.length > 0 || !isOneWord ? exact : all.filter(({ head }) => words.includes(head));
  }

  /** The phrase with that span, or else the one that those words' highest head heads. */
  phrase(spot: Spot): Mention | undefined {
    const phrases = this.#in(spot.sentence).filter(isNounPhrase);
    const fits = ({ start, end }: Span) => start === spot.start && end === spot.end;
    const { id } = topOf(spot);
    const holdsTop = ({ head, nameHead, headSpan, conjuncts, sentence }: Mention) => {
      const { start } = sentence.words[id - 1] as Word;
      return !conjuncts && (head.id === id || nameHead?.id === id || (headSpan.start <= start && start < headSpan.end));
    };
    return phrases.findLast((phrase) => fits(phrase) || fits(writtenSpan(phrase))) ?? phrases.find(holdsTop);
  }

  addPhrase(spot: Spot): Mention {
    const { sentence, start, end } = spot;
    const head = topOf(spot);
    const agreement = packFor(this.analysis.language).grammar.nounAgreement(sentence, head);
    const kind = /^\p{Lu}/u.test(head.form) && (head.id > 1 || head.upos === "PROPN") ? "name" : "nominal";
    return this.#add({ kind, role: roleOf(head), sentence, head, start, end, headSpan: spanOf([head]), ...agreement });
  }

  /** An overt pronoun if the word can be one, and otherwise a dropped one. */
  addPronoun(spot: Spot, { role, person }: KnownLink, path: string): Mention {
    const { sentence, words, shown } = spot;
    const [word] = words as [Word];
    if (words.some(({ token }) => token !== word.token))
      throw refusal(path, `${shown} is several words. Give the pronoun, or the word that agrees with a dropped one.`);
    const { grammar } = packFor(this.analysis.language);
    const form = grammar.pronoun(sentence, word, true);
    if (form && isPronoun(form))
      return this.#add(
        pronounMention(sentence, word, grammar.markedRole(sentence, word) ?? role ?? roleOf(word), form),
      );
    const isOwned = word.upos === "NOUN" && word.head !== 0 && grammar.zeroRoles.includes("possessor");
    const dropped = role ?? (isOwned ? "possessor" : "subject");
    if (!grammar.zeroRoles.includes(dropped))
      throw refusal(path, `${shown} is no pronoun, and this language does not drop a ${dropped}.`);
    const marked = Number(word.feats[dropped === "possessor" ? "Person[psor]" : "Person"] ?? 3) as Person;
    const agreement = grammar.zeroAgreement(sentence, { word, role: dropped, person: person ?? marked });
    return this.#add(zeroMention(sentence, word, dropped, agreement));
  }

  #in(sentence: Sentence): Mention[] {
    return this.#bySentence.get(sentence) ?? [];
  }

  #add(mention: Mention): Mention {
    const all = [...this.#in(mention.sentence), mention].sort((a, b) => a.head.id - b.head.id);
    this.#bySentence.set(mention.sentence, all);
    return mention;
  }
}

/** The first word whose governor is outside the spot. A preposition or article is the top only if it is alone. */
function topOf({ words }: Spot): Word {
  const tops = words.filter(({ head }) => !words.some(({ id }) => id === head));
  return tops.find(({ upos }) => !["ADP", "DET", "PUNCT"].includes(upos)) ?? ((tops[0] ?? words[0]) as Word);
}

const roleOf = (word: Word): Mention["role"] =>
  relation(word) === "nsubj" ? "subject" : relation(word).endsWith("obj") ? "object" : "oblique";
