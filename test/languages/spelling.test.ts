import { expect, test } from "vitest";
import { readNames } from "../../src/languages/tr/spelling.js";
import { parse } from "../helpers/parse.js";

test("a Turkish name's lemma ends at its apostrophe, and its case parts it from the subject", () => {
  const notation = "Zeynep/PROPN/3:nsubj/Nom Mehmet'ten=Mehme/PROPN/1:flat/Abl istedi/VERB/0:root/3,Sing,Fin";
  const [sentence] = parse("tr", notation).sentences;
  expect([...readNames(sentence).values()]).toEqual([{ lemma: "Mehmet", head: 3, deprel: "obl" }]);
});
