import { expect, test } from "vitest";
import { withTitlesAttached } from "../../src/analyse/titles.js";
import { parse } from "../helpers/parse.js";

const firstWord = (language, abbreviation, name) =>
  withTitlesAttached(
    parse(language, `${abbreviation}/NOUN/3:obl ${name}/PROPN/3:nsubj x/VERB/0:root`).sentences[0].words,
    language,
  )[0];

test.each([
  ["tr", "Dr.", "Ahmet"],
  ["es", "Sra.", "Ramos"],
])("a person's title hangs on the name: %s %s %s", (...phrase) => {
  expect(firstWord(...phrase)).toMatchObject({ head: 2, deprel: "compound", nameType: "person" });
});

test.each([
  ["es", "Avda.", "Castellana"],
  ["tr", "Bkz.", "Ankara"],
])("another abbreviation is left as it was parsed: %s %s %s", (...phrase) => {
  expect(firstWord(...phrase)).toMatchObject({ head: 3, upos: "NOUN" });
});
