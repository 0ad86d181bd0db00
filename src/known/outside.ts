// Words that the text lacks. They lie before it, at negative offsets, so that the text's own stay as they are.
import { guessSlots, type SlottedSentence } from "../analyse/model/slots.js";
import { segment } from "../analyse/segment/segment.js";
import type { Known } from "../core/known.js";
import { LIMITS } from "../core/limits.js";
import type { Gender, Mention } from "../core/mention.js";
import { type Language, type Span, spanOf, type Token, type Word } from "../core/syntax.js";

/** What the model reads as a first paragraph before the text. */
export interface LeadIn {
  readonly text: string;
  readonly isTopic: boolean;
}

/** What follows is a site or a gloss: _Frida Kahlo - Wikipedia_, _Eva Gil (actriz)_. */
const AFTER_TITLE = /\s(?:[-–—|·•»]|::)\s|\s\(/;

export const isOutside = ({ start }: Span) => start < 0;

/** The topic or else the title, unless the text has it as a heading. */
export function leadInOf(text: string, { topic }: Known = {}, title?: string): LeadIn | undefined {
  const lead = oneLine(topic ?? title?.split(AFTER_TITLE, 1)[0] ?? "");
  if (!/\p{L}/u.test(lead) || lead.length > LIMITS.nameLength) return undefined;
  const lines = text.trimStart().split(/[\r\n]/, topic ? 1 : undefined);
  const isHeading = (line: string) => line.length < 2 * LIMITS.nameLength && oneLine(line).replace(/^#+ /, "") === lead;
  return lines.some(isHeading) ? undefined : { text: lead, isTopic: topic !== undefined };
}

const oneLine = (text: string) => text.normalize().replace(/\s+/g, " ").trim();

function tokensBefore(text: string, language: Language): Token[] {
  const shift = text.length + "\n\n".length;
  return segment(text, language)
    .flatMap(({ tokens }) => tokens)
    .map(({ form, start, end }) => ({ form, start: start - shift, end: end - shift }));
}

export function leadInSentence({ text }: LeadIn, language: Language): SlottedSentence {
  const tokens = tokensBefore(text, language);
  return guessSlots({ ...spanOf(tokens), tokens, paragraph: -1 }, language);
}

/** A name as a phrase, made without the model. */
export function nameMention(name: string, gender: Gender | null, language: Language): Mention {
  const words = tokensBefore(name, language).map(
    (token, at): Word => ({
      ...token,
      token,
      id: at + 1,
      lemma: token.form,
      upos: "PROPN",
      feats: {},
      ...(at === 0 ? { head: 0, deprel: "root" } : { head: 1, deprel: "flat" }),
    }),
  );
  const span = spanOf(words);
  const sentence = { ...span, index: -1, paragraph: -1, words };
  const agreement = { person: 3, number: null, gender } as const;
  return { kind: "name", role: "subject", sentence, head: words[0] as Word, ...span, headSpan: span, ...agreement };
}
