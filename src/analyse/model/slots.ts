import type { Language, Sentence, Span, Token, TokenizedSentence, Word } from "../../core/syntax.js";
import { packFor } from "../../languages/registry.js";

/** A token with the words that are, or may be, attached to its first word. */
export interface SlottedToken {
  readonly token: Token;
  readonly attached: readonly string[];
  /** How many of `attached`, from the last, are known to be there. */
  readonly certain: number;
}

export interface SlottedSentence extends Span {
  readonly paragraph: number;
  readonly tokens: readonly SlottedToken[];
}

export function guessSlots(sentence: TokenizedSentence, language: Language): SlottedSentence {
  const attachedTo = (token: Token) => packFor(language).grammar.attachedWords?.possible(token.form) ?? [];
  return { ...sentence, tokens: sentence.tokens.map((token) => ({ token, attached: attachedTo(token), certain: 0 })) };
}

/** One slot for each of the sentence's words. */
export function givenSlots(sentence: Sentence): SlottedSentence {
  const tokens = wordsByToken(sentence.words).map(([first, ...rest]) => ({
    token: first.token,
    attached: rest.map((word) => word.form.toLowerCase()),
    certain: rest.length,
  }));
  return { ...sentence, tokens };
}

export function wordsByToken<W extends Word>(words: readonly W[]): [W, ...W[]][] {
  const groups: [W, ...W[]][] = [];
  for (const word of words) {
    const last = groups.at(-1);
    if (last?.[0].token === word.token) last.push(word);
    else groups.push([word]);
  }
  return groups;
}

/** The token's words if the last `count` of its attached ones are there. */
export function splitToken({ token, attached }: SlottedToken, count: number, language: Language): Token[] {
  const parts = count > 0 && packFor(language).grammar.attachedWords?.detach(token, attached.slice(-count));
  if (!parts) return [token];
  let end = token.end;
  return parts.reduceRight<Token[]>((words, { form, letters }, index) => {
    const start = index === 0 ? token.start : end - letters;
    words.unshift({ start, end, form });
    end = start;
    return words;
  }, []);
}
