import { expect, test } from "vitest";
import { splitSuffix } from "../../src/core/suffix.js";
import type { Language, NameType } from "../../src/core/syntax.js";
import { NameKeys } from "../../src/languages/names.js";
import { parse } from "../helpers/parse.js";

test.each([
  ["Ayşe'nin", "Ayşe"],
  ["Ayşe’nin", "Ayşe"],
  ["ALİ'NİN", "ALİ"],
  ["O'Neill", "O'Neill"],
  ["O'NEILL", "O'NEILL"],
  ["O'Neill'ın", "O'Neill"],
])("the stem of %s is %s", (form, stem) => expect(splitSuffix(form).stem).toBe(stem));

test.each<[Language, string, NameType | undefined, string, boolean]>([
  ["es", "José María Aznar", undefined, "Aznar", true],
  ["es", "Miguel de Cervantes", undefined, "Cervantes", true],
  ["es", "Banco de España", undefined, "España", false],
  ["es", "Real Madrid", "organization", "Madrid", false],
  ["tr", "Ali Yılmaz", "person", "Ali'nin", true],
  ["tr", "Ali Yılmaz", "person", "Ali Kaya", false],
  ["tr", "Irmak", "place", "IRMAK'TA", true],
])("%s: after %s (%s), %s is the same: %s", (language, first, type, second, isSame) => {
  const keys = new NameKeys(language);
  const keyOf = (name: string) => keys.ofWords(parse(language, name).sentences[0]?.words ?? [], type);
  expect(keyOf(first) === keyOf(second)).toBe(isSame);
});
