import type { Given, Known, KnownEntity } from "../core/known.js";
import { type Gender, REFERENT_KINDS } from "../core/mention.js";
import { withoutSuffix } from "../core/suffix.js";
import type { Language } from "../core/syntax.js";
import { firstNameGender } from "../languages/features.js";
import { foldCase, isCapitalized, withoutDiacritics } from "../languages/letters.js";
import type { Board, Draft } from "./board.js";
import { nameMention } from "./outside.js";
import { refusal } from "./schema.js";

/** An entity that is known from outside the text. */
export interface Character extends Given {
  /** A phrase outside the text, for pronouns to point at whether or not the text names it. */
  readonly standIn: Draft;
}

interface Name {
  readonly character: Character;
  readonly words: readonly string[];
  /** _Rosa_ is not _la rosa_. */
  readonly needsCapital: boolean;
}

export const SEXES: Partial<Record<NonNullable<KnownEntity["english"]>, Gender>> = { he: "masculine", she: "feminine" };

/** A name's words without case, accents, marks or a suffix, so that _TOMAS_ is _Tomás_ and _Ali'nin_ is _Ali_. */
export function wordsOf(name: string): string[] {
  const stems = name
    .replace(/\p{Cf}/gu, "")
    .trim()
    .split(/\s+/)
    .map(withoutSuffix)
    .join(" ");
  return withoutDiacritics(foldCase(stems)).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The characters: those that the user lists, and those that other facts and speakers' labels name. */
export class Cast {
  readonly characters: Character[] = [];
  readonly #listed = new Set<Character>();
  readonly #names = new Map<string, Name>();
  readonly #byWord = new Map<string, Name[]>();

  constructor(
    entities: Known["entities"] = [],
    private readonly board: Board,
    private readonly language: Language,
  ) {
    for (const [index, entity] of entities.entries()) {
      const { name, aliases = [], mentions = [] } = entity;
      const path = `entities[${index}]`;
      if (name === undefined && mentions.length === 0) throw refusal(path, 'needs a "name", or "mentions".');
      const names = name === undefined ? aliases : [name, ...aliases];
      const shared = names.find((one) => this.#names.has(wordsOf(one).join(" ")));
      if (shared !== undefined) {
        const other = this.characters.indexOf(this.#exactly(shared)?.character as Character);
        const problem = `is called ${JSON.stringify(shared)}, and so is entities[${other}].`;
        throw refusal(path, `${problem} Make them one entity, or leave that name to one of them.`);
      }
      this.#add(entity, true);
    }
  }

  /** Whoever has that name, or alone has a fuller one. Otherwise someone new. */
  named(name: string, isStated = true): Character {
    const words = wordsOf(name);
    const fuller = this.bearers(words, (own) => words.every((word) => own.includes(word)));
    const listed = fuller.length === 1 && this.#listed.has(fuller[0] as Character) ? fuller[0] : undefined;
    return this.#exactly(name)?.character ?? listed ?? this.#add({ name }, isStated, false);
  }

  /** Whoever these words of the text are a name or alias of. */
  calledBy(written: string): Character | undefined {
    const name = this.#exactly(written);
    return name && (!name.needsCapital || /\p{Lu}/u.test(written)) ? name.character : undefined;
  }

  /** Those with a proper name that has one of these words and `fits`. */
  bearers(words: readonly string[], fits: (own: readonly string[]) => boolean): Character[] {
    const names = words.flatMap((word) => this.#byWord.get(word) ?? []);
    return [...new Set(names.filter((name) => fits(name.words)).map(({ character }) => character))];
  }

  #exactly(name: string): Name | undefined {
    return this.#names.get(wordsOf(name).join(" "));
  }

  #add({ name, aliases = [], english }: KnownEntity, isStated: boolean, isListed = true): Character {
    const tidy = name?.normalize().replace(/\s+/g, " ").trim();
    const phrase = nameMention(tidy ?? "X", (english && SEXES[english]) ?? null, this.language);
    const character = { name: tidy, isStated, english, phrase, standIn: this.board.of(phrase) };
    const sex = firstNameGender(phrase.head.form);
    if (sex)
      character.standIn.kinds = REFERENT_KINDS.map((kind) => Number(kind === (sex === "feminine" ? "she" : "he")));
    this.characters.push(character);
    if (isListed) this.#listed.add(character);
    for (const written of tidy === undefined ? aliases : [tidy, ...aliases]) {
      const needsCapital = isCapitalized(written.trim().split(/\s+/).at(-1) ?? "");
      const own = { character, words: wordsOf(written), needsCapital };
      this.#names.set(own.words.join(" "), own);
      for (const word of needsCapital ? own.words : []) {
        const others = this.#byWord.get(word);
        if (others) others.push(own);
        else this.#byWord.set(word, [own]);
      }
    }
    return character;
  }
}
