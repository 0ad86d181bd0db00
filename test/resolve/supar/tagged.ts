import { findMentions } from "../../../src/analyse/find-mentions.js";
import type { CandidateExplanation } from "../../../src/core/explanation/candidates.js";
import type { ParsedText, Span } from "../../../src/core/syntax.js";
import { followLinks } from "../../../src/entities/follow-links.js";
import { RESOLVERS, type ResolverName } from "../../../src/resolve/registry.js";
import type { Settings } from "../../../src/resolve/settings.js";
import { describeCandidates } from "../../../src/write/terminal/describe-candidates.js";
import { parse } from "../../helpers/parse.js";

const LEXICON = {
  "DET/Masc,Sing": "el +el un",
  "DET/Fem,Sing": "la una",
  "DET/Masc,Plur": "los",
  "DET/Poss": "su",
  "NOUN/Masc,Sing": `trabajo parque niño supermercado regalo genio perro gato coche libro rey cura pan lunes frío error
    hombre médico`,
  "NOUN/Fem,Sing": "hora madre casa reina venta niña",
  "NOUN/Masc,Plur": "libros=libro niños=niño años=año perros=perro",
  "NOUN/Fem,Plur": "armas=arma balas=bala",
  "VERB/3,Sing,Fin": `vio=ver compró=comprar llegó=llegar lloró=llorar ladró=ladrar dijo=decir regaló=regalar gusta=gustar leyó=leer huyó=huir
    llueve=llover hay=haber hace=hacer trata=tratar habló=hablar mata=matar vive=vivir viaja=viajar`,
  "VERB/3,Plur,Fin": "llegaron=llegar durmieron=dormir lloraron=llorar",
  "VERB/1,Sing,Fin": "vi=ver",
  "VERB/2,Sing,Fin,Mood=Imp": "ven=venir",
  "VERB/Inf": "desayunar fumar ver comprar",
  "VERB/Part,Fem,Sing": "elegida=elegir",
  "VERB/Part,Masc,Sing": "llegado=llegar",
  "AUX/3,Sing,Fin": "es=ser fue=ser ha=haber",
  "AUX/3,Sing,Fin,Tense=Imp": "estaba=estar",
  "ADJ/Fem,Sing": "guapa alta",
  "ADJ/Masc,Sing": "feliz",
  "PRON/Rel": "que",
  "PRON/3,Reflex": "se sí",
  PRON: "él ella ellos yo usted le lo +lo eso",
  ADP: "a de en con tras",
  ADV: "tarde muy no ayer",
  CCONJ: "y o pero",
  SCONJ: "porque cuando aunque",
  NUM: "dos",
};

const ENTRIES = new Map(
  Object.entries(LEXICON).flatMap(([tag, list]) =>
    list.split(/\s+/).map((entry) => {
      const [form = "", lemma = form.replace("+", "")] = entry.split("=");
      return [form, `=${lemma}/${tag}`] as const;
    }),
  ),
);

/** Tags a text from a small lexicon, with no tree. Other capitalised words are names; `que/SCONJ` keeps its own tag. */
export function tagged(text: string): ParsedText {
  const words = text
    .replace(/(?<!\/\S*)([,;])|(\.)/g, " $&")
    .replaceAll(". ", ". | ")
    .split(" ")
    .map((word) => word + (ENTRIES.get(word.toLowerCase()) ?? (/^\p{Lu}\p{L}+$/u.test(word) ? "/PROPN" : "")));
  return parse("es", words.join(" "));
}

export interface Options extends Settings {
  readonly resolver?: ResolverName;
}

export function resolved(input: string | ParsedText, { resolver = "supar", ...settings }: Options = {}) {
  const parsed = typeof input === "string" ? tagged(input) : input;
  const analysis = { ...parsed, mentions: findMentions(parsed) };
  return followLinks(parsed, RESOLVERS[resolver].resolve(analysis, { explain: true, settings }));
}

/** Each pronoun as `Estaba → Ana`. */
export function answers(input: string | ParsedText, options?: Options): string[] {
  const { text, links } = resolved(input, options);
  const quote = (span: Span | null) => (span ? text.slice(span.start, span.end) : "none");
  return links.map(({ pronoun, antecedent }) => `${quote(pronoun)} → ${quote(antecedent)}`);
}

export function lastExplanation(input: string | ParsedText, options?: Options): CandidateExplanation {
  return resolved(input, options).links.at(-1)?.explanation as CandidateExplanation;
}

/** The lines that explain the last pronoun. */
export function reasons(input: string | ParsedText, options?: Options): string[] {
  return describeCandidates(lastExplanation(input, options));
}
