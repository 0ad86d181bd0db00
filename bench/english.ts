// Prints the he-or-she table of docs/translators.md: npm run bench:english -- [--model FOLDER] [--documents COUNT]
import { parseArgs } from "node:util";
import { withoutSuffix } from "../src/core/suffix.js";
import type { Language } from "../src/core/syntax.js";
import { goldFromLabelled } from "../src/evaluate/gold.js";
import { overlaps } from "../src/evaluate/span-index.js";
import { type Document, type KnownEntity, load } from "../src/index.js";
import { isCapitalized, lowerCase } from "../src/languages/letters.js";
import { LANGUAGES, packFor } from "../src/languages/registry.js";
import { type Case, inflect } from "../src/languages/tr/inflect.js";
import { readInlineLabels } from "../src/read/inline-labels.js";
import type { LabelledDocument } from "../src/read/labelled.js";
import { inBothGenders } from "./gender/texts.js";
import { percent, table } from "./table.js";

const FORMS = { he: /^(?:he|him|his|himself)$/, she: /^(?:she|her|hers|herself)$/ };
const OUTCOMES = ["Right", "Other sex", "Other form", "Said unknown", "Not found"] as const;
const CASES: readonly Case[] = ["Acc", "Dat", "Loc", "Abl", "Gen", "Ins"];
const UNISEX: Record<Language, readonly string[]> = {
  es: ["Ariel", "Álex", "Cris", "Dani", "Gabi", "Andy"],
  tr: ["Deniz", "Özgür", "Umut", "Evren", "Ekin", "İlkay"],
};

const read = (labelled: string) => readInlineLabels(labelled)[0] as LabelledDocument;

/** An entity's fullest name, if it has one. A noun for a person may have a capital too, at a sentence's start. */
function nameOf({ mentions, zeros }: LabelledDocument, entity: string, language: Language): string | undefined {
  const { people, women, men, epicenes } = packFor(language).lexicon;
  const isNoun = (word: string) => [people, women, men, epicenes].some((list) => list.has(lowerCase(word, language)));
  return mentions
    .filter((one) => one.entity === entity && !one.pronoun && !zeros.some((zero) => overlaps(zero, one)))
    .map(({ text }) => withoutSuffix(text))
    .filter((text) => isCapitalized(text) && !isNoun(text))
    .sort((a, b) => b.length - a.length)[0];
}

/** What a translator knows: who has a name, and whether that is a he or a she. */
function castOf(document: LabelledDocument, language: Language): KnownEntity[] {
  return Object.entries(document.kinds ?? {}).flatMap(([entity, english]) => {
    const name = nameOf(document, entity, language);
    return name && (english === "he" || english === "she") ? { name, english } : [];
  });
}

/** The text with a first name that both sexes have for its main person. Its other clues stay. */
function withUnisexName(labelled: string, language: Language, turn: number): string {
  const [old] = nameOf(read(labelled), "e1", language)?.split(" ") ?? [];
  const unused = UNISEX[language].filter((name) => !labelled.includes(name));
  const text = unused[turn % unused.length] as string;
  if (!old) return labelled;
  return labelled.replace(new RegExp(String.raw`(?<!\p{L})${old}('\p{L}+)?(?!\p{L})`, "gu"), (written, suffix = "") => {
    const own = CASES.find((each) => inflect({ text: old }, each) === written);
    return own ? inflect({ text }, own) : text + suffix;
  });
}

/** For each third-person pronoun that stands for a he or a she. */
function outcomesOf(document: LabelledDocument, { pronouns }: Document): (typeof OUTCOMES)[number][] {
  return goldFromLabelled(document).pronouns.flatMap((gold) => {
    const kind = document.kinds?.[gold.entity ?? ""];
    if (gold.person !== 3 || gold.formal || (kind !== "he" && kind !== "she")) return [];
    const isSame = (found: (typeof pronouns)[number]) =>
      gold.kind === "zero" ? found.kind === "zero" && found.role === gold.role : found.kind !== "zero";
    const english = pronouns.find((found) => overlaps(found, gold) && isSame(found))?.english;
    if (english === undefined) return "Not found";
    if (english === "unknown") return "Said unknown";
    if (FORMS[kind].test(english)) return "Right";
    return FORMS[kind === "he" ? "she" : "he"].test(english) ? "Other sex" : "Other form";
  });
}

const { values } = parseArgs({ options: { model: { type: "string" }, documents: { type: "string" } } });
const resolver = await load({ model: values.model });
const rows: string[][] = [];
for (const language of LANGUAGES) {
  const texts = (await inBothGenders(language)).flatMap((source) =>
    source.split(/^(?==== )/m).slice(0, Number(values.documents ?? Infinity)),
  );
  const sets = { "as written": texts, unisex: texts.map((text, at) => withUnisexName(text, language, at)) };
  for (const [names, set] of Object.entries(sets)) {
    const outcomes: Record<"no" | "yes", string[]> = { no: [], yes: [] };
    for (const document of set.map(read)) {
      const text = await resolver.read(document.text, { language });
      outcomes.no.push(...outcomesOf(document, await text.resolve()));
      outcomes.yes.push(
        ...outcomesOf(document, await text.resolve({ known: { entities: castOf(document, language) } })),
      );
    }
    for (const [cast, own] of Object.entries(outcomes)) {
      const shares = OUTCOMES.map((outcome) => percent(own.filter((one) => one === outcome).length, own.length));
      rows.push([language, names, cast, `${own.length}`, ...shares]);
    }
  }
}
console.log(table(["Language", "Names", "Cast", "Pronouns", ...OUTCOMES], rows));
