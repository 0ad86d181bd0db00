import { sentenceInput } from "../../src/analyse/model/input.js";
import { type Labels, NO_WORD, UPOS } from "../../src/analyse/model/labels.js";
import { lemmaRule } from "../../src/analyse/model/lemma-rules.js";
import type { PieceVocabulary } from "../../src/analyse/model/pieces.js";
import { wordsByToken } from "../../src/analyse/model/slots.js";
import type { Word } from "../../src/core/syntax.js";
import { possibleAttachedWords } from "../../src/languages/es/clitics.js";
import type { Annotated, AnnotatedWord } from "./annotated.js";
import { linkTables } from "./links.js";
import type { Respelling } from "./variants.js";

const UNKNOWN = -1;
const LONGEST_SENTENCE = 500;

/** A token's slots as the product would guess them, each with its word, if it has one. */
function fillSlots([first, ...rest]: readonly [AnnotatedWord, ...AnnotatedWord[]], language: string) {
  const actual = rest.map((word) => word.form.toLowerCase());
  const guessed = language === "es" ? possibleAttachedWords(first.token.form) : [];
  const surplus = guessed.length - actual.length;
  const fits = surplus >= 0 && guessed.slice(surplus).join() === actual.join();
  const words: (AnnotatedWord | undefined)[] = [first, ...Array(fits ? surplus : 0).fill(undefined), ...rest];
  return { token: first.token, attached: fits ? guessed : actual, certain: 0, words };
}

/** Turns documents into the tables of numbers that examples.py reads. */
export class ExampleWriter {
  readonly #lemmaRules: Map<string, number>;

  constructor(
    private readonly vocabulary: PieceVocabulary,
    private readonly labels: Labels,
  ) {
    this.#lemmaRules = new Map(labels.lemmaRules.map((rule, id) => [rule, id]));
  }

  /** Undefined for a document with a sentence that no window holds. */
  example(document: Annotated, respell: Respelling): object | undefined {
    const { language, sentences } = document;
    const [pieces, hints, sentencePieces, sentenceSlots]: [number[], number[], number[], number[]] = [[], [], [0], [0]];
    const [slots, tags, syntax]: [number[][], number[][], number[][]] = [[], [], []];
    const slotOf = new Map<Word | undefined, number>();
    for (const [index, sentence] of sentences.entries()) {
      const tokens = wordsByToken(sentence.words).map((words) => fillSlots(words, language));
      const respelled = tokens.map((each) => ({ ...each, token: { ...each.token, form: respell(each.token.form) } }));
      const input = sentenceInput(
        respelled,
        sentences[index - 1]?.paragraph !== sentence.paragraph,
        language,
        this.vocabulary,
      );
      if (input.pieces.length > LONGEST_SENTENCE) return undefined;
      const words = tokens.flatMap((token) => token.words);
      for (const [position, word] of words.entries()) slotOf.set(word, slots.length + position);
      for (const slot of input.slots)
        slots.push([slot.firstPiece + pieces.length, slot.lastPiece + pieces.length, slot.kind]);
      for (const word of words) {
        const known = word?.labels ?? (document.treebank ? { [UPOS]: NO_WORD } : {});
        tags.push(this.labels.tags.map(({ name, values }) => values.indexOf(known[name] ?? "")));
        if (!word || !document.treebank) {
          syntax.push([UNKNOWN, UNKNOWN, UNKNOWN]);
          continue;
        }
        const hasLemma = word.lemma !== "_" && respell(word.form) === word.form;
        syntax.push([
          (hasLemma ? this.#lemmaRules.get(lemmaRule(word.form, word.lemma, language)) : undefined) ?? UNKNOWN,
          slotOf.get(sentence.words[word.head - 1] ?? word) ?? UNKNOWN,
          this.labels.relations.indexOf(word.deprel),
        ]);
      }
      pieces.push(...input.pieces);
      hints.push(...input.hints);
      sentencePieces.push(pieces.length);
      sentenceSlots.push(slots.length);
    }
    const links = linkTables(document, slotOf);
    return { scheme: document.scheme, pieces, hints, sentencePieces, sentenceSlots, slots, tags, syntax, ...links };
  }
}
