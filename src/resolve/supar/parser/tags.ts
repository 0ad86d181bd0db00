import type { Sentence, Word } from "../../../core/syntax.js";
import { pronoun } from "../../../languages/es/pronouns.js";
import { CLITICS } from "../../../languages/es/words.js";
import type { PronounForm } from "../../../languages/grammar.js";

const QUOTE = /^["'`«»“”‘’]+$/;

/** A sentence as the partial parser reads it: by position, with nothing past either end. */
export class Tags {
  readonly words: readonly Word[];
  private readonly forms: readonly string[];

  constructor(readonly sentence: Sentence) {
    this.words = sentence.words;
    this.forms = sentence.words.map(({ form }) => form.toLowerCase());
  }

  word(at: number): Word {
    const word = this.words[at];
    if (!word) throw new RangeError(`No word at ${at}`);
    return word;
  }

  /** In lower case. */
  form(at: number): string {
    return this.forms[at] ?? "";
  }

  upos(at: number): string | undefined {
    return this.words[at]?.upos;
  }

  pronoun(at: number): PronounForm | undefined {
    const word = this.words[at];
    return (word && pronoun(this.sentence, word)) ?? undefined;
  }

  isVerb(at: number): boolean {
    return this.upos(at) === "VERB" || this.upos(at) === "AUX";
  }

  isFinite(at: number): boolean {
    const feats = this.words[at]?.feats;
    return this.isVerb(at) && (feats?.VerbForm ? feats.VerbForm === "Fin" : feats?.Person !== undefined);
  }

  isClitic(at: number): boolean {
    return this.upos(at) === "PRON" && CLITICS.has(this.form(at));
  }

  isQuote(at: number): boolean {
    return this.upos(at) === "PUNCT" && QUOTE.test(this.form(at));
  }

  pastQuote(at: number): number {
    return this.isQuote(at) ? at + 1 : at;
  }

  /** The finite verb that comes next, with only adverbs and clitics before it: _ya no se lo dijo_. */
  verbAhead(from: number): Word | undefined {
    let at = from;
    while (this.upos(at) === "ADV" || this.isClitic(at)) at++;
    return this.isFinite(at) ? this.words[at] : undefined;
  }
}
