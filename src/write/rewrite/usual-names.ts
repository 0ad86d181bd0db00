import { isNounPhrase, type Mention } from "../../core/mention.js";
import type { Chain, ResolvedText } from "../../core/resolved.js";
import { isStrayName } from "../../entities/names.js";
import { capitalize, isCapitalized, lowerCase } from "../../languages/letters.js";
import { isSameName } from "../../languages/names.js";
import { packFor } from "../../languages/registry.js";
import type { Label } from "../../languages/wording.js";
import { readingOf } from "./name-or-noun.js";

/** One spelling of an entity's name. */
interface Spelling {
  label: Label;
  /** Its capitalised words but for titles, in lower case. */
  readonly key: readonly string[];
  uses: number;
  readonly suffixes: Map<string | undefined, number>;
}

/** The names of a text's entities, as the text spells them. */
export class UsualNames {
  readonly #spellings = new Map<Chain | undefined, Spelling[]>();
  readonly #spellingOf = new Map<Mention, Spelling>();
  readonly #namingSentences = new Map<Chain | undefined, Set<number>>();
  /** The full names that each word is part of, to tell that _García_ could be either of two. */
  readonly #bearers = new Map<string, { chain: Chain; key: readonly string[] }[]>();

  constructor(private readonly resolved: ResolvedText) {
    for (const chain of resolved.chains) {
      const spellings = this.#read(chain);
      this.#spellings.set(chain, spellings);
      for (const { key } of spellings.filter(({ key }) => key.length > 1)) {
        for (const word of key)
          this.#bearers.set(word, [...(this.#bearers.get(word)?.slice(-8) ?? []), { chain, key }]);
      }
    }
  }

  /** The commonest form that names nobody else: of the phrase's own name, or else of its entity's usual one. */
  for(phrase: Mention, chain: Chain | undefined): Label | undefined {
    const spellings = this.#spellings.get(chain) ?? [];
    // Far from the name, _el dirigente_ is too often joined to the wrong one, and no confidence says so.
    const isNear = [0, 1].some((back) => this.#namingSentences.get(chain)?.has(phrase.sentence.index - back));
    const mayTakeName = isNear || readingOf(phrase, this.resolved) === "name";
    const word = lowerCase(phrase.head.form, this.resolved.language);
    const same = isCapitalized(phrase.head.form) ? spellings.find(({ key }) => key.includes(word)) : undefined;
    const own = this.#spellingOf.get(phrase) ?? same ?? (mayTakeName ? spellings[0] : undefined);
    const forms = spellings.filter(
      ({ key, label }) => own && isSameName(key, own.key) && label.number === phrase.number,
    );
    const isShared = ({ key }: Spelling) =>
      this.#bearers
        .get(key[0] ?? "")
        ?.some(
          (other) =>
            other.chain !== chain &&
            isSameName(key, other.key) &&
            !forms.some((form) => form.key.length > 1 && isSameName(form.key, other.key)),
        );
    return (forms.find((form) => form.key.length > 1 || !isShared(form)) ?? forms[0])?.label;
  }

  /** Commonest first, and of two as common the shorter. */
  #read(chain: Chain): Spelling[] {
    const { language } = this.resolved;
    const { wording } = packFor(language);
    const phrases = chain.mentions.filter(isNounPhrase);
    const isStray = isStrayName(phrases, language);
    const spellings = new Map<string, Spelling>();
    const sentences = new Set<number>();
    for (const phrase of phrases) {
      const isName = !phrase.conjuncts && !isStray(phrase) && readingOf(phrase, this.resolved) === "name";
      const label = isName ? wording.describe({ ...phrase, kind: "name" }) : undefined;
      if (!label || label.owner) continue;
      const folded = lowerCase(label.text, language);
      const spelling: Spelling = spellings.get(folded) ?? {
        label,
        key: this.#keyOf(label),
        uses: 0,
        suffixes: new Map(),
      };
      // The commonest suffix is followed, since one may be mistyped.
      const { suffixes } = spelling;
      const seen = ({ seenSuffix }: Label) => suffixes.get(seenSuffix) ?? 0;
      if (label.seenSuffix) suffixes.set(label.seenSuffix, seen(label) + 1);
      if (seen(label) > seen(spelling.label)) spelling.label = label;
      if (isInCapitals(spelling.label.text)) spelling.label = this.#outsideHeading(label);
      spelling.uses++;
      spellings.set(folded, spelling);
      sentences.add(phrase.sentence.index);
      this.#spellingOf.set(phrase, spelling);
    }
    this.#namingSentences.set(chain, sentences);
    return [...spellings.values()].sort((a, b) => b.uses - a.uses || a.key.length - b.key.length);
  }

  #keyOf({ text }: Label): string[] {
    const { language } = this.resolved;
    const words = text.split(" ").filter(isCapitalized);
    const lowered = (words.length > 0 ? words : [text]).map((word) => lowerCase(word, language));
    const telling = lowered.filter((word) => !packFor(language).wording.minorWords.test(word));
    return telling.length > 0 ? telling : lowered;
  }

  /** A play writes _PEPE REY:_ before his lines, but _Pepe Rey_ within one. _ETA_ stays as it is. */
  #outsideHeading(label: Label): Label {
    const { language, text } = this.resolved;
    const { start, end, sentence } = label.source;
    if (!isInCapitals(label.text) || start !== sentence.start || !/^ ?(?::|\.?[—–-])/.test(text.slice(end, end + 2)))
      return label;
    const recased = (word: string) => capitalize(lowerCase(word, language), language);
    return { ...label, text: label.text.replace(/\p{Lu}{2,}/gu, recased) };
  }
}

const isInCapitals = (text: string) => /\p{Lu}{3}/u.test(text) && !/\p{Lu}\p{Ll}/u.test(text);
