import type { Antecedent, Document, DocumentWord, EntityMention, Pronoun } from "../core/document.js";
import { isNounPhrase, type Mention, type PronounKind } from "../core/mention.js";
import { writtenSpan } from "../core/phrase.js";
import type { FollowedLink, ResolvedText } from "../core/resolved.js";
import type { AnyLanguage, Phrase, Span } from "../core/syntax.js";
import { englishForm } from "../entities/english/forms.js";

export interface DocumentOptions {
  readonly id?: Document["id"] | undefined;
  readonly meta?: Document["meta"] | undefined;
  readonly words?: boolean | undefined;
}

/** The summary of a resolved text that users get. */
export function toDocument(
  { language, text, sentences, links, chains }: ResolvedText<AnyLanguage>,
  { id = null, meta, words }: DocumentOptions = {},
): Document {
  const phrase = ({ start, end }: Span): Phrase => ({ start, end, text: text.slice(start, end) });
  const antecedent = (mention: Mention): Antecedent => ({
    ...phrase(writtenSpan(mention)),
    head: span(mention.headSpan),
  });
  const entityMention = (mention: Mention): EntityMention => ({
    kind: mention.kind,
    ...(isNounPhrase(mention) ? antecedent(mention) : phrase(mention)),
  });
  const pronoun = (link: FollowedLink): Pronoun => {
    const { kind, role, person, number, gender, formal } = link.pronoun;
    return {
      kind: kind as PronounKind,
      role,
      ...phrase(link.pronoun),
      person,
      number,
      gender,
      ...(formal && { formal }),
      antecedent: link.antecedent && antecedent(link.antecedent),
      entity: link.chain.id,
      confidence: rounded(link.confidence),
      alternatives: link.alternatives.map((choice) => ({
        antecedent: antecedent(choice.antecedent),
        confidence: rounded(choice.confidence),
      })),
      ...(link.pinned && { pinned: true }),
      english: englishForm(link, language),
      ...(link.explanation && { explanation: link.explanation }),
    };
  };
  return {
    formatVersion: 1,
    offsets: "utf16",
    id,
    language,
    text,
    sentences: sentences.map((sentence) => ({ ...span(sentence), ...(words && { words: sentence.words.map(word) }) })),
    pronouns: links.map(pronoun),
    entities: chains.map(({ given: _, ...chain }) => ({ ...chain, mentions: chain.mentions.map(entityMention) })),
    ...(meta && { meta }),
  };
}

function span({ start, end }: Span): Span {
  return { start, end };
}

function word({ id, start, end, form, lemma, upos, feats, head, deprel }: DocumentWord): DocumentWord {
  // The model's words share their features, and a caller may change what it is given.
  return { id, start, end, form, lemma, upos, feats: { ...feats }, head, deprel };
}

export function rounded(confidence: number | null): number | null {
  return confidence === null ? null : Math.round(confidence * 1000) / 1000;
}
