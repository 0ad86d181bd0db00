import type { Language } from "../src/core/syntax.js";

/** 100 less the bundled model's right-name F1, on a language's best and worst development set. See models/README.md. */
export const ERROR_RATES: Readonly<Record<Language, readonly [least: number, most: number]>> = {
  es: [12, 27],
  tr: [14, 30],
};
