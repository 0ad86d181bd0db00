import type { Person, Zero } from "../../core/mention.js";
import { withoutSuffix } from "../../core/suffix.js";
import type { Language, NameType, Token, Word } from "../../core/syntax.js";
import type { Grammar } from "../../languages/grammar.js";
import { packFor } from "../../languages/registry.js";
import { bestTree } from "./eisner.js";
import { DROPPED_POSSESSOR, DROPPED_SUBJECT, FORMAL, NAME_TYPE, NO_WORD, PRONOUN, UPOS } from "./labels.js";
import type { Model } from "./runtime.js";
import { type SlottedToken, splitToken } from "./slots.js";
import { argmax, TagReader } from "./tag-reader.js";
import type { Passage } from "./windows.js";

const ZERO_HEADS = { subject: DROPPED_SUBJECT, possessor: DROPPED_POSSESSOR } as const;

/** A word with what the network said of it besides its tags. */
export interface DecodedWord {
  readonly word: Word;
  /** The zeros that it carries, each with the probability that it is there and has that person. */
  readonly zeros: readonly (Omit<Zero, "word"> & { readonly probability: number })[];
  /** The probability that it is an overt pronoun that refers to something. */
  readonly pronoun: number;
  /** The probability that a third-person pronoun on it is the person addressed. */
  readonly formal: number;
  /** What the linker reads. It is a view of the whole window's output. */
  readonly vector: Float32Array;
}

/** Reads words, tags and trees off the tagger's output, for the windows of one document. */
export class Decoder {
  readonly #tags: TagReader;
  readonly #grammar: Grammar;

  constructor(
    private readonly model: Model,
    private readonly language: Language,
  ) {
    this.#tags = new TagReader(model.labels.tags);
    this.#grammar = packFor(language).grammar;
  }

  /** The words of each passage, numbered from 1. */
  decode(window: readonly Passage[], output: Record<string, Float32Array>): DecodedWord[][] {
    const slots = window.reduce((sum, { input }) => sum + input.slots.length, 0);
    const row = (name: string, slot: number) => {
      const table = output[name] as Float32Array;
      const width = table.length / slots;
      return table.subarray(slot * width, (slot + 1) * width);
    };
    let nextSlot = 0;
    return window.map(({ tokens }) => {
      const found = tokens.flatMap((slotted) => {
        const [first, last] = [nextSlot, nextSlot + slotted.attached.length];
        nextSlot = last + 1;
        const count = this.#attachedCount(slotted, (fromEnd) => row("tags", last - fromEnd));
        return splitToken(slotted, count, this.language).map((letters, index) => ({
          letters,
          token: slotted.token,
          slot: index === 0 ? first : last - count + index,
        }));
      });
      const arcs = found.map(({ slot }) => row("arcs", slot));
      const heads = bestTree(found.length, (dependent, head) => arcs[dependent]?.[found[head]?.slot ?? 0] ?? 0);
      return found.map(({ letters, token, slot }, index) =>
        this.#word(letters, token, index + 1, heads[index] ?? 0, (name) => row(name, slot)),
      );
    });
  }

  /** How many of the words that may be attached to the token, from the last, are there. */
  #attachedCount({ token, attached, certain }: SlottedToken, tags: (fromEnd: number) => Float32Array): number {
    let count = certain;
    while (count < attached.length && this.#tags.best(UPOS, tags(count)) !== NO_WORD) count++;
    while (count > certain && !this.#grammar.attachedWords?.canDetach(token, attached.slice(-count))) count--;
    return count;
  }

  #word(letters: Token, token: Token, id: number, head: number, row: (name: string) => Float32Array): DecodedWord {
    const { start, end, form } = letters;
    const { relations } = this.model.labels;
    const tags = row("tags");
    const upos = this.#tags.best(UPOS, tags, 1);
    const zeros = (start === token.start ? this.#grammar.zeroRoles : []).flatMap((role) => {
      if (this.#tags.probability(ZERO_HEADS[role], tags, "_") > 0.5) return [];
      const person = this.#tags.best(ZERO_HEADS[role], tags, 1);
      return [
        { role, person: Number(person) as Person, probability: this.#tags.probability(ZERO_HEADS[role], tags, person) },
      ];
    });
    const feats = this.#tags.features(tags);
    // The zero's head has learned from far more first persons than the treebanks hold.
    const Person = feats.VerbForm === "Fin" && zeros.find(({ role }) => role === "subject")?.person.toString();
    const relationScores = row("relations");
    relationScores[relations.indexOf("root")] = head === 0 ? Infinity : -Infinity;
    const bareName = upos === "PROPN" ? withoutSuffix(form) : form;
    const word: Word = {
      id,
      start,
      end,
      form,
      lemma: bareName === form ? this.model.lemmaRules.lemma(form, upos, this.language, row("lemmas")) : bareName,
      upos,
      feats: Person && Person !== feats.Person ? { ...feats, Person } : feats,
      head,
      deprel: relations[argmax(relationScores, 0, relations.length)] ?? "dep",
      token,
      ...(upos === "PROPN" && { nameType: this.#tags.best(NAME_TYPE, tags, 1) as NameType }),
    };
    const [pronoun, formal] = [
      this.#tags.probability(PRONOUN, tags, "Yes"),
      this.#tags.probability(FORMAL, tags, "Yes"),
    ];
    return { word, zeros, pronoun, formal, vector: row("words") };
  }
}
