import type { Person } from "../core/mention.js";
import type { Span } from "../core/syntax.js";
import { type ConlluDocument, readConllu } from "../read/conllu/read.js";
import { readInlineLabels } from "../read/inline-labels.js";
import { type LabelledDocument, type LabelledMention, readLabelled } from "../read/labelled.js";
import { conlluPhrases, conlluPronouns, type PronounLabel } from "./conllu-labels.js";
import { mistypedEntities } from "./mistyped.js";
import { pronounForm } from "./pronoun-forms.js";

export type GoldPronoun = PronounLabel;

/** A noun phrase or name. In the labelled sets its span is only its head. */
export interface GoldPhrase extends Span {
  readonly entity: string;
  /** The head word or the whole of a name. */
  readonly head: Span;
  /**
   * - `single`: no coordination.
   * - `group`: a coordination, headed by its first conjunct.
   * - `conjunction`: a coordination, labelled on its _y_ or _ve_.
   * - `either`: singular common nouns that are not mentions themselves, and may name one thing: _el poeta y pintor_.
   */
  readonly shape: "single" | "group" | "conjunction" | "either";
}

/** What a corpus says of one text, whatever its format. */
export interface GoldDocument {
  readonly id: string;
  readonly text: string;
  readonly pronouns: readonly GoldPronoun[];
  readonly phrases: readonly GoldPhrase[];
  /** What its corpus annotates; the rest is not scored. */
  readonly annotates: { readonly zeros: boolean; readonly entities: boolean };
  readonly conllu?: ConlluDocument;
  readonly labelled?: LabelledDocument;
  /** Labels that were read, but look like slips of the hand. */
  readonly warnings?: readonly string[];
}

const CONJUNCTION = /^(y|e|o|u|ni|ve|ile|veya|ya da|(hem|ne)( de)?|,|&)$/;

/** Reads CoNLL-U, labelled JSON Lines or inline labels, whichever `source` is. */
export function readGold(source: string, { file }: { file: string }): GoldDocument[] {
  if (/\.jsonl?$/i.test(file) || /^\s*\{/.test(source)) return readLabelled(source, { file }).map(goldFromLabelled);
  if (/\.conllu?$/i.test(file) || /^\s*(#.*\s+)*\d[\d.-]*\t/.test(source)) {
    return goldFromConllu(readConllu(source, { file }));
  }
  return readInlineLabels(source, { file }).map(goldFromLabelled);
}

/** Takes a whole corpus, since one document without zeros does not show whether they were annotated. */
export function goldFromConllu(corpus: readonly ConlluDocument[]): GoldDocument[] {
  const pronouns = corpus.map(conlluPronouns);
  const entities = corpus.some((document) => document.mentions.length > 0);
  const zeros = entities || pronouns.some((list) => list.some((pronoun) => pronoun.kind === "zero"));
  return corpus.map((conllu, index) => {
    const phrases = conlluPhrases(conllu);
    const singles = new Set(phrases.filter(({ conjuncts }) => conjuncts.length === 0).map(({ headWord }) => headWord));
    return {
      id: conllu.id,
      text: conllu.text,
      pronouns: pronouns[index] ?? [],
      phrases: phrases.map(({ start, end, entity, head, conjuncts }): GoldPhrase => {
        const apart = conjuncts.some(
          (word) => singles.has(word) || /^PRO/.test(word.upos) || word.feats.Number === "Plur",
        );
        return { start, end, entity, head, shape: conjuncts.length === 0 ? "single" : apart ? "group" : "either" };
      }),
      annotates: { zeros, entities },
      conllu,
    };
  });
}

export function goldFromLabelled(document: LabelledDocument): GoldDocument {
  const pronouns: GoldPronoun[] = document.zeros.map(({ start, end, role, person, formal, entity }) => ({
    start,
    end,
    kind: "zero",
    role,
    person,
    formal,
    entity,
  }));
  const phrases: GoldPhrase[] = [];
  for (const mention of document.mentions) {
    const { start, end, text, formal, entity } = mention;
    if (mention.pronoun) {
      // Forms of address (_vuestra señoría_) are in no list, and take the third person as _usted_ does.
      const { kind, person } = pronounForm(text) ?? { kind: "personal", person: 3 };
      pronouns.push({ start, end, kind, person: person ?? personInSentence(document, mention), formal, entity });
    } else if (entity !== null) {
      phrases.push({
        start,
        end,
        entity,
        head: { start, end },
        shape: CONJUNCTION.test(text) ? "conjunction" : "single",
      });
    }
  }
  pronouns.sort((a, b) => a.start - b.start);
  const { id, text } = document;
  const warnings = mistypedEntities(document);
  return { id, text, pronouns, phrases, annotates: { zeros: true, entities: true }, labelled: document, warnings };
}

/** _Kendi_ shows no person, but the next verb of its entity does: _kendi evimde kaldım_. */
function personInSentence({ text, zeros }: LabelledDocument, { end, entity }: LabelledMention): Person {
  const next = entity === null ? undefined : zeros.find((zero) => zero.start >= end && zero.entity === entity);
  return next && !/[.!?:"“\n]/.test(text.slice(end, next.start)) ? next.person : 3;
}
