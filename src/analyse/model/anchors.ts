import { isPronoun, type Mention } from "../../core/mention.js";
import type { Word } from "../../core/syntax.js";
import { child } from "../../core/tree.js";
import { foldCase, isCapitalized, withoutDiacritics } from "../../languages/letters.js";
import type { MentionRole } from "./labels.js";

/** Enough to tell most nouns apart, and few enough to leave off their endings. */
const KEY_LETTERS = 5;

/** The word whose vector stands for a mention. */
export interface Anchor {
  readonly word: Word;
  readonly role: MentionRole;
}

/** A title's anchor is its name, and a coordination's is its conjunction. One with no conjunction has none. */
export function anchorOf(mention: Mention): Anchor | undefined {
  const { kind, sentence, head, nameHead = head, conjuncts } = mention;
  if (kind === "zero") return { word: head, role: mention.role === "possessor" ? "possessor" : "subject" };
  const last = conjuncts?.at(-1);
  if (!last)
    return { word: nameHead, role: isPronoun(mention) ? "overt" : kind === "relative" ? "relative" : "phrase" };
  const word = child(sentence, last.head, "cc");
  return word && { word, role: "group" };
}

/** Numbers a document's stems, so that the linker sees which mentions are spelled alike. */
export class Keys {
  readonly #stems = new Map<string, number>();
  readonly #forms = new Map<string, number>();

  /** For the word, and for the last of the capitalised words that it opens: _José_ and _Aznar_. */
  of(words: readonly Word[], { id, form }: Word): [number, number] {
    let last = form;
    for (
      let next = words[id];
      next && /^\p{Lu}\p{L}*$/u.test(last) && isCapitalized(next.form);
      next = words[next.id]
    ) {
      last = next.form;
    }
    return [this.#key(form), this.#key(last)];
  }

  #key(form: string): number {
    let key = this.#forms.get(form);
    if (key === undefined) {
      const stem = withoutDiacritics(foldCase(/^.[\p{L}\p{N}]*/u.exec(form)?.[0] ?? form)).slice(0, KEY_LETTERS);
      key = this.#stems.get(stem) ?? this.#stems.size;
      this.#stems.set(stem, key);
      this.#forms.set(form, key);
    }
    return key;
  }
}
