import type { Person, PronounKind } from "../core/mention.js";
import type { Span } from "../core/syntax.js";

// The scorer keeps its own lists, so that a gap in a resolver's grammar lowers the score and not the bar.
// Spanish and Turkish pronouns share no form, so one table serves both.

export interface PronounForm {
  readonly kind: Exclude<PronounKind, "zero">;
  /** `null` where the form does not tell: _kendi evim_, _kendi evi_. */
  readonly person: Person | null;
}

const FORMS: readonly (readonly [RegExp, PronounForm["kind"], Person | null])[] = [
  [/^(yo|me|mí|conmigo|nos|nosotr[oa]s)$/, "personal", 1],
  [/^(tú|te|ti|tí|contigo|vos|os|vosotr[oa]s)$/, "personal", 2],
  [/^([ée]l|ella|ell[oa]s|l[oae]s?|se|usted(es)?|[uv]ds?\.?)$/, "personal", 3],
  [/^(mis?|m[íi][oa]s?|nuestr[oa]s?)$/, "possessive", 1],
  [/^(tus?|tuy[oa]s?|vuestr[oa]s?)$/, "possessive", 2],
  [/^(sus?|suy[oa]s?)$/, "possessive", 3],
  [/^(s[íi]|consigo)$/, "reflexive", 3],
  [/^([ée]st?(e|as?|os)|aqu[ée]l(las?|los)?)$/, "demonstrative", 3],

  [/^(benim|bizim)$/, "possessive", 1],
  [/^(senin|sizin)$/, "possessive", 2],
  [/^(onun|onlar[ıi]n)$/, "possessive", 3],
  [/^(ben|bana|biz)/, "personal", 1],
  [/^(sen|sana|siz)/, "personal", 2],
  [/^o($|n[uadlcs]|y[dmsk]|dur)/, "personal", 3],
  [/^(kendim|birbirimiz)/, "reflexive", 1],
  [/^(kendin($|iz|le|sin)|birbiriniz)/, "reflexive", 2],
  [/^kendi($|n)/, "reflexive", null],
  [/^(kendi|birbir)/, "reflexive", 3],
  [/^[bş]u($|n|y[dmsk]|dur)/, "demonstrative", 3],
];

const NEUTER = /^([ée]st?o|aqu[ée]llo|ello)$/;
const ARTICLE = /^(el|l[oa]s?)$/;
const RELATIVE_NEXT = /^\s+(que|cual|cuales)(?!\p{L})/iu;

function lowercase(form: string): string {
  return form
    .normalize()
    .replaceAll("İ", "i")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "");
}

export function pronounForm(form: string): PronounForm | undefined {
  const lower = lowercase(form);
  const row = FORMS.find(([pattern]) => pattern.test(lower));
  return row && { kind: row[1], person: row[2] };
}

/** Reflexive _se_, neuter pronouns and the article of _el que_, which the corpora do not label evenly. */
export function isLeftOut(text: string, { start, end, kind }: Span & { readonly kind: PronounKind }): boolean {
  if (kind === "zero") return false;
  const form = lowercase(text.slice(start, end));
  // In _decirlo que…_ it is a clitic.
  const attached = /[\p{L}\p{M}]/u.test(text.charAt(start - 1));
  if (ARTICLE.test(form)) return !attached && RELATIVE_NEXT.test(text.slice(end, end + 16));
  return NEUTER.test(form) || (form === "se" && kind === "reflexive");
}

/** _Usted_ itself, as against a verb or _su_ that implies it. */
export const isWordOfAddress = (form: string): boolean => /^(usted(es)?|[uv]ds?\.?|v\.)$/.test(lowercase(form));

/** A Spanish verb that is the same for _yo_ and _él_: the imperfect, the conditional, and subjunctives that show it. */
export const isSameForSpeaker = (form: string): boolean =>
  /(aba|iba|ía|[ae]ra|ase|iese|[gz]c?a|sea|aya|ueda|sepa)$/.test(lowercase(form));
