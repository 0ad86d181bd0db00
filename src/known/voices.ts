// Who _I_ and _you_ are.
import type { Turn } from "../core/document.js";
import type { Known } from "../core/known.js";
import { isPronoun, type Mention } from "../core/mention.js";
import { quotationNumbers } from "../core/quotations.js";
import { firstIndex } from "../core/search.js";
import type { Language, ParsedText } from "../core/syntax.js";
import { capitalize, lowerCase } from "../languages/letters.js";
import { packFor } from "../languages/registry.js";
import { type Draft, offer, point } from "./board.js";
import type { Cast, Character } from "./cast.js";
import { refusal } from "./schema.js";

/** How far the last other speaker is believed to be the one addressed: of two speakers, and of more. */
const OF_TWO = 0.9;
const OF_SEVERAL = 0.65;

interface Voice {
  readonly speaker: Character | undefined;
  readonly hearer: Character | undefined;
}

export class Voices {
  readonly #narrator: Voice;
  readonly #turns: (Turn & Voice)[];
  readonly #quotation: ReturnType<typeof quotationNumbers>;
  readonly #belief: number;

  constructor(
    private readonly parsed: ParsedText,
    { speaker, addressee }: Known,
    turns: readonly Turn[],
    cast: Cast,
  ) {
    const named = (name: string | undefined) => (name === undefined ? undefined : cast.named(name));
    this.#narrator = { speaker: named(speaker), hearer: named(addressee) };
    if (speaker !== undefined && this.#narrator.speaker === this.#narrator.hearer)
      throw refusal("addressee", `is the speaker, ${JSON.stringify(speaker)}. Leave one of them out.`);
    const labelled = turns.filter(({ name }) => /[\p{L}\p{N}]/u.test(name));
    const speakers = labelled.map(({ name }) => cast.named(asName(name, parsed.language), false));
    this.#belief = new Set(speakers).size > 2 ? OF_SEVERAL : OF_TWO;
    let hearer = speakers.find((other) => other !== speakers[0]);
    this.#turns = labelled.map((turn, at) => {
      if (at > 0 && speakers[at - 1] !== speakers[at]) hearer = speakers[at - 1];
      return { ...turn, speaker: speakers[at], hearer };
    });
    this.#quotation = quotationNumbers(parsed.sentences);
  }

  speakerOf(mention: Mention): Character | undefined {
    return this.#at(mention)?.speaker;
  }

  /** Points _I_ at the speaker, and _you_ at the addressee or else towards the other speaker. */
  guide(draft: Draft): void {
    const { mention } = draft;
    const voice = this.#at(mention);
    if (!voice) return;
    const { speaker, hearer } = voice;
    const fits = ({ english }: Character) => mention.number !== "plural" || english === "they";
    if (mention.person === 1 && speaker && fits(speaker)) point(draft, speaker.standIn);
    if (!isYou(mention)) return;
    const addressee = this.#narrator.hearer === speaker ? undefined : this.#narrator.hearer;
    // Without a form like _usted_, the plural is also the polite singular: _siz_.
    const mayBeOne = !packFor(this.parsed.language).agreement.formalAddress;
    if (addressee && (mayBeOne || fits(addressee))) point(draft, addressee.standIn);
    else if (hearer && voice !== this.#narrator && (fits(hearer) || (mayBeOne && this.#belief === OF_TWO))) {
      // The _you_ of another speaker's turn is someone else, but a name that is called here says who is meant.
      for (const [target, probability] of draft.options) {
        const isOwn = this.#at(target.mention) === voice && target.mention.person !== 1;
        if (isOwn || (target.isPhrase && this.#belief === OF_SEVERAL)) continue;
        draft.options.delete(target);
        draft.none += probability;
      }
      offer(draft, hearer.standIn, this.#belief);
    }
  }

  /** A third person who is likely the addressee stands for _usted_: _espero que pueda venir_. */
  markFormal(draft: Draft, shareOf: (character: Character) => number): void {
    const { mention, pinned } = draft;
    const { hearer } = this.#narrator;
    if (!hearer || pinned || mention.person !== 3 || !isPronoun(mention) || !this.#at(mention)) return;
    if (packFor(this.parsed.language).agreement.formalAddress && shareOf(hearer) > 0.5)
      draft.mention = { ...mention, formal: true };
  }

  /** None within a quotation, whose speaker is the model's to find. */
  #at({ start, sentence, head }: Mention): Voice | undefined {
    if (start < 0) return undefined;
    const turn = this.#turns[firstIndex(this.#turns, ({ end }) => end > start)];
    const isQuoted = this.#quotation(sentence, head) !== 0;
    if (!turn || turn.start > start) return isQuoted ? undefined : this.#narrator;
    // The dash that opens a subtitle's turn quotes nobody.
    return isQuoted && !/^[-–—―]/.test(this.parsed.text.charAt(turn.start)) ? undefined : turn;
  }
}

export const isYou = ({ person, formal }: Mention) => person === 2 || formal === true;

/** _Ana_ for the label _ANA_. */
function asName(label: string, language: Language): string {
  if (/\p{Ll}/u.test(label)) return label;
  return label.replace(/[\p{L}\p{M}]+/gu, (word) => capitalize(lowerCase(word, language), language));
}
