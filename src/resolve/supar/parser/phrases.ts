// Noun and prepositional phrases, with their nesting and coordination.

import { groupAgreement } from "../../../core/make-mention.js";
import type { Word } from "../../../core/syntax.js";
import { titleOf } from "../../../languages/es/words.js";
import { COORDINATORS, DISJUNCTIONS, TIME_NOUNS } from "../word-lists.js";
import {
  type Chunk,
  type Coordination,
  isRelative,
  type Nominal,
  type NounPhrase,
  type PrepositionalPhrase,
} from "./chunk.js";
import { relativeAfterArticle, simplePhrase } from "./simple-phrases.js";
import type { Tags } from "./tags.js";

const CLOSES_APPOSITION = /^([,.;:)!?…—–-]+|)$/;
/** Bounds the lookahead for the _y_ that would make a list of phrases between commas. */
const LONGEST_LIST = 12;

/** Where a phrase stands, which settles what it may be coordinated with. */
export interface Place {
  readonly afterVerb: boolean;
  readonly afterPreposition?: boolean;
}

export class PhraseParser {
  private readonly modified = new Map<number, Nominal | undefined>();

  constructor(private readonly tags: Tags) {}

  prepositional(from: number, place: Place): PrepositionalPhrase | undefined {
    const first = this.onePrepositional(from, place);
    if (!first) return undefined;
    const others: PrepositionalPhrase[] = [];
    let { to } = first;
    while (COORDINATORS.has(this.tags.form(to)) && this.tags.form(to + 1) === first.preposition) {
      const next = this.onePrepositional(to + 1, place);
      // _Vive en Lima y en verano viaja_.
      if (!next || isRelative(next) || (place.afterVerb && this.startsClause(next.to))) break;
      others.push(next);
      to = next.to;
    }
    return { ...first, to, parts: [first.parts[0], ...others] };
  }

  private onePrepositional(from: number, place: Place): PrepositionalPhrase | undefined {
    const { tags } = this;
    const preposition = tags.form(from);
    const comparative = preposition === "como" || preposition === "según";
    if (tags.upos(from) !== "ADP" && !comparative) return undefined;
    const at = tags.pastQuote(from + 1);
    const object = relativeAfterArticle(tags, at) ?? this.nominal(at, { ...place, afterPreposition: true });
    // _Trabaja como médico_, but _como Ana no vino_.
    if (!object || (tags.upos(from) !== "ADP" && !place.afterVerb && tags.verbAhead(object.to))) return undefined;
    return { type: "pp", from, to: object.to, preposition, parts: [object] };
  }

  nominal(from: number, place: Place): Nominal | undefined {
    const first = this.withAppositions(from, place);
    if (!first || isRelative(first)) return first;
    const { tags } = this;
    const parts: [Nominal, ...Nominal[]] = [first];
    for (let last = first; parts.length < LONGEST_LIST; ) {
      // The comma that closes an apposition: _el rey, Felipe, y la reina_.
      const closes = tags.form(last.to) === "," && COORDINATORS.has(tags.form(last.to + 1)) && endsInApposition(last);
      const joint = closes ? last.to + 1 : last.to;
      const conjunction = tags.form(joint);
      if (conjunction !== "," && !COORDINATORS.has(conjunction)) break;
      const next = this.withAppositions(joint + 1, place);
      if (!next || isRelative(next)) break;
      parts.push(next);
      last = next;
      if (conjunction !== ",") return this.staysApart(parts, place) ? first : coordinate(parts, conjunction);
    }
    return first;
  }

  /** Whether the later conjuncts are rather the subject of the verb after them. */
  private staysApart(parts: readonly [Nominal, ...Nominal[]], { afterVerb, afterPreposition }: Place): boolean {
    const end = parts.at(-1)?.to ?? 0;
    const verb = this.tags.verbAhead(this.tags.form(end) === "," && endsInApposition(parts.at(-1)) ? end + 1 : end);
    if (!verb) return false;
    const plural = verb.feats.Number === "Plur";
    // _En Lima, Juan y Ana bailan_; _vio a Ana y Juan huyó_; but _cuando llovió, Juan y Ana huyeron_.
    if (parts.length > 2 && (afterPreposition || afterVerb)) return true;
    return afterVerb && !(plural && this.tags.form(parts[0].from - 1) === ",");
  }

  private startsClause(at: number): boolean {
    return this.tags.verbAhead(this.withComplements(at)?.to ?? at) !== undefined;
  }

  private withAppositions(from: number, place: Place): Nominal | undefined {
    const phrase = this.withComplements(from);
    if (phrase?.type !== "np") return phrase;
    const { tags } = this;
    if (tags.form(phrase.to) !== ",") return phrase;
    const apposed = this.withComplements(phrase.to + 1);
    if (apposed?.type !== "np" || !CLOSES_APPOSITION.test(tags.form(apposed.to))) return phrase;
    // One of the two names and the other describes: _el rey, Felipe,_ or _Felipe, rey de España,_.
    if (phrase.name.length > 0 === apposed.name.length > 0 || isTime(phrase) || isTime(apposed)) return phrase;
    // _Según Ana, el niño, que es listo, vendrá_.
    const fronted = place.afterPreposition && !place.afterVerb;
    if (fronted && (apposed.determined || !this.nounAfterComma(apposed.to))) return phrase;
    return { ...phrase, to: apposed.to, parts: [...phrase.parts, apposed] };
  }

  private nounAfterComma(comma: number): boolean {
    return /^(DET|PROPN|PUNCT)$/.test(this.tags.upos(comma + 1) ?? "");
  }

  /** A simple phrase, with the name, the brackets and the _de_ phrases after it. */
  private withComplements(from: number): Nominal | undefined {
    if (!this.modified.has(from)) {
      const phrase = simplePhrase(this.tags, from);
      this.modified.set(from, phrase?.type === "np" ? this.complete(phrase) : phrase);
    }
    return this.modified.get(from);
  }

  private complete(phrase: NounPhrase): NounPhrase {
    const { tags } = this;
    const parts = [...phrase.parts];
    let { to } = phrase;
    for (;;) {
      const bracketed = tags.form(to) === "(" ? this.withComplements(to + 1) : undefined;
      const part =
        to === phrase.to && tags.upos(to) === "PROPN" && takesName(phrase)
          ? this.withComplements(to)
          : this.complement(to);
      if (bracketed && tags.form(bracketed.to) === ")") to = bracketed.to + 1;
      else if (part) {
        parts.push(part);
        to = part.to;
      } else return { ...phrase, to, parts };
    }
  }

  private complement(from: number): PrepositionalPhrase | undefined {
    const { tags } = this;
    const joined = COORDINATORS.has(tags.form(from)) && tags.form(from + 1) === "de";
    const at = joined ? from + 1 : from;
    if (tags.form(at) !== "de" || relativeAfterArticle(tags, at + 1)) return undefined;
    const first = this.withComplements(tags.pastQuote(at + 1));
    if (!first || isRelative(first) || (joined && tags.verbAhead(first.to))) return undefined;
    // _La venta de armas y balas_, but _la madre de Ana y el cura_.
    const conjunction = tags.form(first.to);
    const second = COORDINATORS.has(conjunction) ? this.withComplements(first.to + 1) : undefined;
    const object =
      second && areAlike(first, second) && !this.isSubject(second) ? coordinate([first, second], conjunction) : first;
    return { type: "pp", from: at, to: object.to, preposition: "de", parts: [object] };
  }

  /** _Vio a la madre de Ana y Juan huyó_. */
  private isSubject(phrase: Nominal): boolean {
    return phrase.type === "np" && phrase.name.length > 0 && phrase.gender !== null && !!this.tags.verbAhead(phrase.to);
  }
}

function isTime({ head }: { head: Word }): boolean {
  return TIME_NOUNS.has(head.lemma);
}

/** _El rey Felipe_ and _doña Ana_, but not _el lunes Ana_ or _en rueda de prensa Ana_. */
function takesName({ name, determined, head }: NounPhrase): boolean {
  return name.length === 0 && (determined || titleOf(head.form) !== undefined) && !isTime({ head });
}

function endsInApposition(chunk: Chunk | undefined): boolean {
  return chunk?.type === "np" && chunk.parts.at(-1)?.type === "np";
}

function areAlike(first: Nominal, second: Nominal): boolean {
  if (first.type !== "np" || second.type !== "np" || second.determined) return false;
  return first.name.length > 0 === second.name.length > 0;
}

function coordinate(parts: readonly [Nominal, ...Nominal[]], conjunction: string): Coordination {
  const [first] = parts;
  return {
    type: "coordination",
    from: first.from,
    to: parts.at(-1)?.to ?? first.to,
    parts,
    // _Juan o Ana_ takes either number.
    ...groupAgreement(parts, DISJUNCTIONS.has(conjunction) ? null : "plural"),
  };
}
