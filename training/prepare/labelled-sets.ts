import { DROPPED_POSSESSOR, DROPPED_SUBJECT, SCHEMES, UPOS } from "../../src/analyse/model/labels.js";
import { guessSlots, type SlottedSentence, splitToken } from "../../src/analyse/model/slots.js";
import { segment } from "../../src/analyse/segment/segment.js";
import type { Language, Sentence, Span, Word } from "../../src/core/syntax.js";
import { lowerCase } from "../../src/languages/letters.js";
import type { LabelledDocument } from "../../src/read/labelled.js";
import type { Annotated, AnnotatedWord } from "./annotated.js";

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** The document's tokens, certain of the attached pronouns that are labelled. */
export function slottedSentences(document: LabelledDocument, language: Language): SlottedSentence[] {
  const pronounStarts = new Set(document.mentions.filter(({ pronoun }) => pronoun).map(({ start }) => start));
  return segment(document.text, language).map((tokenized) => {
    const sentence = guessSlots(tokenized, language);
    const tokens = sentence.tokens.map((slotted) => {
      const attached = splitToken(slotted, slotted.attached.length).slice(1);
      const first = attached.findIndex((word) => pronounStarts.has(word.start));
      return { ...slotted, certain: first < 0 ? 0 : attached.length - first };
    });
    return { ...sentence, tokens };
  });
}

/** Words without tags, for the first stage, when there is no model to parse with. */
export function bareSentences(sentences: readonly SlottedSentence[]): Sentence[] {
  return sentences.map((sentence, index) => ({
    ...sentence,
    index,
    words: sentence.tokens
      .flatMap((slotted) => splitToken(slotted, slotted.certain).map((word) => ({ ...word, token: slotted.token })))
      .map((word, position) => ({ ...word, id: position + 1, lemma: "_", upos: "_", feats: {}, head: 0, deprel: "_" })),
  }));
}

/** Adds what the labels tell of each word: its zeros, and whether it is a pronoun. */
export function annotateLabelled(
  document: LabelledDocument,
  language: Language,
  parsed: readonly Sentence[],
): Annotated {
  const annotate = (word: Word): AnnotatedWord => {
    const person = (role: string) =>
      document.zeros.find((zero) => zero.role === role && zero.end > word.token.start && zero.end <= word.token.end)
        ?.person;
    const hosts = word.start === word.token.start;
    const isPronoun = document.mentions.some((mention) => mention.pronoun && overlaps(mention, word));
    const { [UPOS]: upos, ...feats } = impliedTags(word, isPronoun, language);
    const labels = {
      ...(upos && { [UPOS]: upos }),
      ...feats,
      [DROPPED_SUBJECT]: String((hosts && person("subject")) || "_"),
      [DROPPED_POSSESSOR]: String((hosts && person("possessor")) || "_"),
    };
    const corrected = Object.entries({ ...word.feats, ...feats }).filter(([, value]) => value !== "_");
    return { ...word, upos: upos ?? word.upos, feats: Object.fromEntries(corrected), labels };
  };
  const sentences = parsed.map((sentence) => ({ ...sentence, words: sentence.words.map(annotate) }));
  return { language, text: document.text, scheme: SCHEMES[language], treebank: false, sentences };
}

function impliedTags(word: Word, isPronoun: boolean, language: Language): Record<string, string> {
  const form = lowerCase(word.form, language);
  if (language === "tr") return isPronoun ? { [UPOS]: "PRON" } : /^(o|bu|şu)$/.test(form) ? { [UPOS]: "DET" } : {};
  if (/^(me|te|nos|os)$/.test(form)) return { [UPOS]: "PRON", Reflex: isPronoun ? "_" : "Yes" };
  if (/^(l[aeo]s?|se|[eé]l|ell[ao]s?|yo|tú|mí|ti|usted|ustedes)$/.test(form) && isPronoun) return { [UPOS]: "PRON" };
  return {};
}
