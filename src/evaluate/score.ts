import { ProdropError } from "../core/errors.js";
import type { ResolvedText } from "../core/resolved.js";
import type { Language, ParsedText, Sentence } from "../core/syntax.js";
import { packFor } from "../languages/registry.js";
import type { ConlluDocument } from "../read/conllu/document.js";
import { toCorefud } from "../write/conllu/annotate.js";
import { type Answer, answersInConllu, answersOf } from "./answers.js";
import { type CoreferenceCounts, scoreCoreference } from "./coreference.js";
import type { Counts } from "./counts.js";
import type { GoldDocument } from "./gold.js";
import { onGoldText } from "./gold-offsets.js";
import { judgePronouns, type Outcome } from "./right-name.js";
import { type SyntaxMeasure, scoreSyntax } from "./syntax.js";
import { joinMultiwordTokens } from "./whole-tokens.js";

/** One document's share of every measure that its corpus allows. */
export interface DocumentScore {
  readonly gold: GoldDocument;
  readonly outcomes: readonly Outcome[];
  readonly coreference?: CoreferenceCounts;
  readonly syntax?: Partial<Record<SyntaxMeasure, Counts>>;
}

/** How much of the gold annotation a resolver is given: none, the sentences and words, or also tags and trees. */
export type Given = "text" | "words" | "trees";

/** What to give the pipeline for a gold document. */
export function goldInput(gold: GoldDocument, language: Language, given: Given): string | ParsedText {
  if (given === "text") return gold.text;
  if (!gold.conllu) {
    const problem = `--gold-${given} needs CoNLL-U, and ${JSON.stringify(gold.id)} is labelled text with no ${given}.`;
    throw new ProdropError("invalid-option", `${problem} Leave the option out.`);
  }
  const sentences = asProdropReads(gold.conllu.sentences, language);
  return { language, text: gold.text, sentences: given === "trees" ? sentences : sentences.map(withFormsOnly) };
}

/** `resolved` must be of the gold document's own text. */
export function scoreResolved(gold: GoldDocument, resolved: ResolvedText): DocumentScore {
  return score(gold, answersOf(resolved), toCorefud(resolved, gold.id));
}

/** Scores any tool's CoNLL-U. Its words and spacing may differ from the gold ones, but not its letters. */
export function scoreConllu(gold: GoldDocument, system: ConlluDocument): DocumentScore {
  const placed = onGoldText(system, gold);
  return score(gold, answersInConllu(placed), placed);
}

function score(gold: GoldDocument, answers: readonly Answer[], system: ConlluDocument): DocumentScore {
  const { conllu, annotates } = gold;
  const words = ({ sentences }: ConlluDocument) => asProdropReads(sentences, system.language);
  return {
    gold,
    outcomes: annotates.zeros ? judgePronouns(gold, answers) : [],
    ...(conllu && annotates.entities && { coreference: scoreCoreference(conllu, system) }),
    ...(conllu && { syntax: scoreSyntax(words(conllu), words(system)) }),
  };
}

function asProdropReads(sentences: readonly Sentence[], language: Language | undefined): readonly Sentence[] {
  return language && !packFor(language).grammar.attachedWords ? sentences.map(joinMultiwordTokens) : sentences;
}

function withFormsOnly(sentence: Sentence): Sentence {
  const blank = { lemma: "_", upos: "_", feats: {}, head: 0, deprel: "_" };
  const words = sentence.words.map(({ id, start, end, form, token }) => ({ id, start, end, form, token, ...blank }));
  return { ...sentence, words };
}
