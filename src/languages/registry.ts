import type { AnyLanguage, Language, TreeLanguage } from "../core/syntax.js";
import { ENGLISH } from "./en/index.js";
import { SPANISH } from "./es/index.js";
import type { LanguagePack, TreeOnlyPack } from "./pack.js";
import { TURKISH } from "./tr/index.js";

declare module "../core/syntax.js" {
  interface TextLanguages {
    es: true;
    tr: true;
  }
  interface TreeLanguages {
    tr: true;
    en: true;
  }
}

export type { Language };

const packs = new Map<AnyLanguage, LanguagePack | TreeOnlyPack>();
const textCodes: Language[] = [];
const treeCodes: TreeLanguage[] = [];

/** The languages that are read as text. A text that shows none of them is taken for the first. */
export const LANGUAGES: readonly Language[] = textCodes;
export const TREE_LANGUAGES: readonly TreeLanguage[] = treeCodes;

export function registerLanguage(pack: LanguagePack | TreeOnlyPack): void {
  packs.set(pack.code, pack);
  if ("grammar" in pack) textCodes.push(pack.code);
  if (pack.trees) treeCodes.push(pack.trees.language);
}

export function anyPackFor(code: AnyLanguage): LanguagePack | TreeOnlyPack {
  const pack = packs.get(code);
  if (!pack) throw new RangeError(`No language is registered as ${code}.`);
  return pack;
}

export const packFor = (code: Language): LanguagePack => anyPackFor(code) as LanguagePack;

for (const pack of [SPANISH, TURKISH, ENGLISH]) registerLanguage(pack);
