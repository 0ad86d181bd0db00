import { expect, it } from "vitest";
import type { Language } from "../../../src/core/syntax.js";
import { toDocument } from "../../../src/write/to-document.js";
import { linked } from "../../helpers/linked.js";
import { parse } from "../../helpers/parse.js";
import { verb } from "../../write/rewrite/sentences.js";

function english(language: Language, notation: string, answers: Record<string, string> = {}, confidence?: number) {
  const { pronouns } = toDocument(linked(parse(language, notation), answers, confidence));
  return pronouns.map((pronoun) => pronoun.english).join(" ");
}

it.each([
  ["La", "periodista", "Fem", "she her"],
  ["El", "periodista", "Masc", "he his"],
  ["La", "mesa", "Fem", "it its"],
  ["La", "empresa", "Fem", "it its"],
  ["La", "víctima", "Fem", "unknown unknown"],
])("%s %s", (article, noun, gender, expected) => {
  const first = `${article}/DET/2:det/${gender},Sing ${noun}/NOUN/3:nsubj/Sing ${verb("llegó")}`;
  const phrase = `${article} ${noun}`;
  expect(
    english("es", `${first} | ${verb("Perdió")} su/DET/3:det/Poss valor/NOUN/1:obj`, { Perdió: phrase, su: phrase }),
  ).toBe(expected);
});

it.each([
  ["Ayşe", "PROPN", "she her her"],
  ["Amca", "NOUN", "he his him"],
  ["Doktor", "NOUN", "unknown unknown unknown"],
  ["Deniz", "PROPN", "unknown unknown unknown"],
  ["Araba", "NOUN", "it its it"],
])("%s as %s is %s", (noun, upos, expected) => {
  const text = `${noun}/${upos}/2:nsubj ${verb("geldi")} | ${verb("Durdu")} | Sesi/NOUN/3:nsubj/psor3 onu/PRON/3:obj/Acc ${verb("yordu")}`;
  expect(english("tr", text, { Durdu: noun, Sesi: noun, onu: noun })).toBe(expected);
});

it("takes a gender from anywhere in the chain", () => {
  const text = `Deniz/PROPN/2:nsubj ${verb("llegó")} | ${verb("Salió")} | Estaba=estar/AUX/2:cop/3,Sing,Fin cansada=cansado/ADJ/0:root/Fem,Sing`;
  expect(english("es", text, { Salió: "Deniz", Estaba: "Deniz" })).toBe("she she");
});

it("reads a Turkish title", () => {
  const text = `Deniz/PROPN/3:nsubj Hanım/PROPN/1:flat ${verb("geldi")} | ${verb("Oturdu")}`;
  expect(english("tr", text, { Oturdu: "Deniz Hanım" })).toBe("she");
});

it("does not lean on a link that is likelier wrong than right", () => {
  const text = `Ana/PROPN/2:nsubj ${verb("llegó")} | ${verb("Salió")}`;
  expect([0.4, 0.6].map((confidence) => english("es", text, { Salió: "Ana" }, confidence))).toEqual(["unknown", "she"]);
});

it.each([
  ["es", verb("Salió"), "unknown"],
  ["es", `Ella/PRON/2:nsubj ${verb("salió")}`, "she"],
  ["es", "Salieron/VERB/0:root/3,Plur,Fin", "they"],
  ["es", `Usted/PRON/3:nsubj me/PRON/3:obj ${verb("vio")}`, "you me"],
  ["es", "Lo/PRON/2:obj sé=saber/VERB/0:root/1,Sing,Fin", "it I"],
  ["es", "Eso/PRON/3:nsubj es=ser/AUX/3:cop/3,Sing,Fin mío/PRON/0:root/Poss", "mine"],
  ["tr", "Birbirlerini/PRON/2:obj/Acc sevdiler/VERB/0:root/3,Plur,Fin", "each other they"],
] as const)("%s: %s", (language, notation, expected) => expect(english(language, notation)).toBe(expected));
