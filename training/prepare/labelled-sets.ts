import { DROPPED_POSSESSOR, DROPPED_SUBJECT, FORMAL, PRONOUN, SCHEMES, UPOS } from "../../src/analyse/model/labels.js";
import { guessSlots, type SlottedSentence, splitToken } from "../../src/analyse/model/slots.js";
import { segment } from "../../src/analyse/segment/segment.js";
import type { Language, Span, Word } from "../../src/core/syntax.js";
import { overlaps } from "../../src/evaluate/span-index.js";
import { lowerCase } from "../../src/languages/letters.js";
import type { LabelledDocument } from "../../src/read/labelled.js";
import type { Annotated, AnnotatedWord } from "./annotated.js";

/** The document's tokens, certain of the attached pronouns that are labelled. */
function slottedSentences(document: LabelledDocument, language: Language): SlottedSentence[] {
  const pronounStarts = new Set(document.mentions.filter(({ pronoun }) => pronoun).map(({ start }) => start));
  return segment(document.text, language).map((tokenized) => {
    const sentence = guessSlots(tokenized, language);
    const tokens = sentence.tokens.map((slotted) => {
      const attached = splitToken(slotted, slotted.attached.length, language).slice(1);
      const first = attached.findIndex((word) => pronounStarts.has(word.start));
      return { ...slotted, certain: first < 0 ? 0 : attached.length - first };
    });
    return { ...sentence, tokens };
  });
}

/** The document's words, with no tags. */
export function unannotated(document: LabelledDocument, language: Language): Annotated {
  const blank = { lemma: "_", upos: "_", feats: {}, head: 0, deprel: "_", labels: {} };
  const sentences = slottedSentences(document, language).map(({ tokens, ...sentence }, index) => ({
    ...sentence,
    index,
    words: tokens
      .flatMap((slotted) =>
        splitToken(slotted, slotted.certain, language).map((word) => ({ ...word, token: slotted.token })),
      )
      .map((word, position) => ({ ...word, id: position + 1, ...blank })),
  }));
  return { language, text: document.text, scheme: SCHEMES[language], treebank: false, sentences };
}

/** Adds what the labels tell of each word: its zeros, and whether it is a pronoun. */
export function withPronounTags(document: Annotated, { zeros, mentions }: LabelledDocument): Annotated {
  const annotate = (word: AnnotatedWord): AnnotatedWord => {
    const own = word.start === word.token.start ? zeros.filter((zero) => carries(word, zero)) : [];
    const person = (role: string) => String(own.find((zero) => zero.role === role)?.person ?? "_");
    const overt = mentions.find((mention) => mention.pronoun && overlaps(mention, word));
    const third = overt ?? own.find((zero) => zero.person === 3);
    const labels = {
      ...(!document.treebank && impliedTags(word, overt !== undefined, document.language)),
      [DROPPED_SUBJECT]: person("subject"),
      [DROPPED_POSSESSOR]: person("possessor"),
      [PRONOUN]: overt ? "Yes" : "_",
      [FORMAL]: third?.formal ? "Yes" : "_",
    };
    return { ...word, labels: { ...word.labels, ...labels } };
  };
  return { ...document, sentences: document.sentences.map((each) => ({ ...each, words: each.words.map(annotate) })) };
}

export function carries({ token }: Word, zero: Span): boolean {
  return zero.end > token.start && zero.end <= token.end;
}

function impliedTags(word: Word, isPronoun: boolean, language: Language): Record<string, string> {
  const form = lowerCase(word.form, language);
  if (language === "tr") return isPronoun ? { [UPOS]: "PRON" } : /^(o|bu|şu)$/.test(form) ? { [UPOS]: "DET" } : {};
  if (/^(me|te|nos|os)$/.test(form)) return { [UPOS]: "PRON", Reflex: isPronoun ? "_" : "Yes" };
  if (/^(l[aeo]s?|se|[eé]l|ell[ao]s?|yo|tú|mí|ti|usted|ustedes)$/.test(form) && isPronoun) return { [UPOS]: "PRON" };
  return {};
}
