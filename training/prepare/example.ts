import { Keys } from "../../src/analyse/model/anchors.js";
import { sentenceInput } from "../../src/analyse/model/input.js";
import { type Labels, MENTION_ROLES, NO_WORD, PRONOUN, UPOS } from "../../src/analyse/model/labels.js";
import { lemmaRule } from "../../src/analyse/model/lemma-rules.js";
import type { PieceVocabulary } from "../../src/analyse/model/pieces.js";
import { wordsByToken } from "../../src/analyse/model/slots.js";
import { REFERENT_KINDS } from "../../src/core/mention.js";
import type { Language, Word } from "../../src/core/syntax.js";
import { packFor } from "../../src/languages/registry.js";
import type { Annotated, AnnotatedSentence, AnnotatedWord } from "./annotated.js";
import { Table } from "./tables.js";
import type { Respelling } from "./variants.js";

const UNKNOWN = -1;
const LONGEST_SENTENCE = 480;
const MOST_PARTS = 3;

/**
 * How much a document says of coreference. Turkish has no fully labelled corpus to teach it which nouns to keep apart,
 * so there two unlabelled nouns may be one entity only if they are spelled alike.
 */
const COVERAGE = { none: 0, pronouns: 1, pronounsAndRepeats: 2, complete: 3 };

function coverageOf({ coreference, language }: Annotated): number {
  if (!coreference) return COVERAGE.none;
  return coreference.complete ? COVERAGE.complete : language === "es" ? COVERAGE.pronouns : COVERAGE.pronounsAndRepeats;
}

/** A token's slots as the product would guess them, each with its word, if it has one. */
function fillSlots([first, ...rest]: readonly [AnnotatedWord, ...AnnotatedWord[]], language: Language) {
  const actual = rest.map((word) => word.form.toLowerCase());
  const guessed = packFor(language).grammar.attachedWords?.possible(first.token.form) ?? [];
  const surplus = guessed.length - actual.length;
  const fits = surplus >= 0 && guessed.slice(surplus).join() === actual.join();
  const words: (AnnotatedWord | undefined)[] = [first, ...Array(fits ? surplus : 0).fill(undefined), ...rest];
  return { token: first.token, attached: fits ? guessed : actual, certain: 0, words };
}

/** Turns a corpus into the tables of numbers that examples.py reads. */
export class ExampleWriter {
  readonly tables;
  readonly #lemmaRules: Map<string, number>;

  constructor(
    private readonly vocabulary: PieceVocabulary,
    private readonly labels: Labels,
  ) {
    this.#lemmaRules = new Map(labels.lemmaRules.map((rule, id) => [rule, id]));
    this.tables = {
      /** Scheme, coverage, whether it marks groups, and its number of rows in each table below. */
      documents: new Table(9),
      /** Pieces, slots, paragraph. */
      sentences: new Table(3),
      /** Id, hint. */
      pieces: new Table(2),
      /** Pieces (none for an attached word), kind, two keys. */
      slots: new Table(4),
      /** Each head's value, for each slot. */
      tags: new Table(labels.tags.length),
      /** Lemma rule, the governor's slot in the sentence, relation. */
      syntax: new Table(3),
      /** First and last slot, role, entity (0 for none), person, kind, its parts, and its likeliest slot from the first. */
      mentions: new Table(7 + MOST_PARTS),
    };
  }

  /** Leaves out a document with a sentence that no window holds. */
  add(document: Annotated, respell: Respelling): void {
    const { language, sentences, treebank, coreference } = document;
    const read = sentences.map((sentence, index) => {
      const tokens = wordsByToken(sentence.words).map((words) => fillSlots(words, language));
      const respelled = tokens.map((each) => ({ ...each, token: { ...each.token, form: respell(each.token.form) } }));
      const opensParagraph = sentences[index - 1]?.paragraph !== sentence.paragraph;
      const input = sentenceInput(respelled, opensParagraph, language, this.vocabulary);
      return { sentence, input, words: tokens.flatMap((token) => token.words) };
    });
    const longest = Math.max(...read.map(({ input }) => Math.max(input.pieces.length, input.slots.length)));
    if (read.length === 0 || longest > LONGEST_SENTENCE) return;

    const { documents, ...own } = this.tables;
    const before = Object.values(own).map(({ length }) => length);
    const keys = new Keys();
    for (const { sentence, input, words } of read) {
      own.sentences.add([input.pieces.length, input.slots.length, sentence.paragraph]);
      for (const [index, piece] of input.pieces.entries()) own.pieces.add([piece, input.hints[index] ?? 0]);
      for (const [index, { firstPiece, lastPiece, kind }] of input.slots.entries()) {
        const word = words[index];
        own.slots.add([kind ? 0 : lastPiece - firstPiece + 1, kind, ...(word ? keys.of(sentence.words, word) : [])]);
        if (treebank) own.syntax.add(this.#syntax(word, sentence, words, language, respell));
        const known = word?.labels ?? { ...(treebank && { [UPOS]: NO_WORD }), [PRONOUN]: "_" };
        if (treebank || coreference)
          own.tags.add(this.labels.tags.map(({ name, values }) => values.indexOf(known[name] ?? "")));
      }
    }
    this.#addMentions(
      document,
      read.flatMap(({ words }) => words),
    );
    const counts = Object.values(own).map(({ length }, index) => length - (before[index] ?? 0));
    documents.add([document.scheme, coverageOf(document), Number(coreference?.marksGroups ?? false), ...counts]);
  }

  #syntax(
    word: Word | undefined,
    sentence: AnnotatedSentence,
    slots: readonly unknown[],
    language: Language,
    respell: Respelling,
  ): number[] {
    if (!word) return [UNKNOWN, UNKNOWN, UNKNOWN];
    const hasLemma = word.lemma !== "_" && respell(word.form) === word.form;
    return [
      (hasLemma ? this.#lemmaRules.get(lemmaRule(word.form, word.lemma, language)) : undefined) ?? UNKNOWN,
      slots.indexOf(sentence.words[word.head - 1] ?? word),
      this.labels.relations.indexOf(word.deprel),
    ];
  }

  #addMentions({ coreference }: Annotated, slots: readonly (Word | undefined)[]): void {
    if (!coreference) return;
    const slotAt = new Map(slots.map((word, slot) => [word?.start, slot]));
    const entities = [null, ...new Set(coreference.mentions.flatMap(({ entity }) => entity ?? []))];
    for (const { words, role, entity, person, kind } of coreference.mentions) {
      const own = words.map(({ start }) => slotAt.get(start) as number);
      const members = entity?.includes("+") ? entity.split("+") : [];
      const parts = members.map((part) => entities.indexOf(part)).filter((part) => part > 0);
      const [first, last] = [Math.min(...own), Math.max(...own)];
      const about = [
        MENTION_ROLES.indexOf(role),
        entities.indexOf(entity),
        person,
        kind ? REFERENT_KINDS.indexOf(kind) : UNKNOWN,
      ];
      const padded = Array.from({ length: MOST_PARTS }, (_, index) => parts[index] ?? 0);
      this.tables.mentions.add([first, last, ...about, ...padded, (own[0] as number) - first]);
    }
  }
}
