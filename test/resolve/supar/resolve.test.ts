import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Preference } from "../../../src/core/explanation/preferences.js";
import { toDocument } from "../../../src/write/to-document.js";
import { parse } from "../../helpers/parse.js";
import { answers, lastExplanation, reasons, resolved } from "./tagged.js";

describe("restrictions", () => {
  it.each([
    ["number", "Los niños llegaron y Ana huyó. Lloraron.", "Lloraron → Los niños"],
    ["an overt pronoun's gender", "Ana vio a Luis. Él lloró.", "Él → Luis"],
    ["a zero is nothing else in its clause", "Luis llegó. Con Ana habló.", "habló → Luis"],
    ["nor an earlier mention of its object", "Ana vio a Eva. Vio a Ana.", "Vio → Eva"],
    ["nor the noun of its relative clause", "Ana vio la casa en la que vive.", "vive → Ana"],
    ["a clitic is not the subject", "Ana vio a Eva. Ana la/PRON mata.", "la → Eva"],
    ["nor in a prepositional phrase", "Eva llegó. Con Ana la/PRON vi.", "la → Eva"],
    ["but may double a fronted object", "Eva llegó. A Ana la/PRON vi.", "la → Ana"],
    ["a later pronoun is no top-level phrase, but may be a nested one", "La madre de Ana habló de ella.", "ella → Ana"],
    ["a pronoun is not its fellow conjunct", "Eva llegó. Ana y ella lloraron.", "ella → Eva"],
    ["a reflexive is bound in its clause", "Eva llegó. La madre de Ana habló de sí.", "sí → La madre de Ana"],
    ["a possessive may be the subject", "Ana vio su casa.", "su → Ana"],
    ["a neuter pronoun is no antecedent", "Ana llegó. Eso mata. Lloró.", "Lloró → Ana"],
  ])("%s", (_, text, answer) => expect(answers(text)).toContain(answer));

  it("looks four sentences back, and then calls the zero exophoric", () => {
    expect(answers(`Ana llegó. ${"Llueve. ".repeat(3)}Lloró.`)).toEqual(["Lloró → Ana"]);
    expect(reasons(`Ana llegó. ${"Llueve. ".repeat(4)}Lloró.`).at(-1)).toBe("no candidate fits: exophoric");
  });

  it("lets a resolved zero carry its antecedent further", () => {
    expect(answers(`Ana llegó. ${"Lloró. ".repeat(9)}Huyó.`).at(-1)).toBe("Huyó → Ana");
  });

  it("leaves the speaker and usted unresolved", () => {
    expect(answers("Ana llegó. Vi a usted.")).toEqual(["Vi → none", "usted → none"]);
  });

  it("applies a user's semantic table", () => {
    const text = "El coche mata a un perro. Ladró.";
    const semantics = { verbs: { ladrar: ["animal"] }, nouns: { Coche: ["machine"], perro: ["Animal "] } };
    expect(answers(text)).toEqual(["Ladró → El coche"]);
    expect(answers(text, { semantics })).toEqual(["Ladró → un perro"]);
    expect(reasons(text, { semantics })).toContain('removed by semantics: "El coche"');
  });
});

describe("preferences", () => {
  it.each<[Preference, string, string]>([
    ["same-sentence", "Ana vio a Ana. El cura llegó y lloró.", "El cura"],
    ["previous-sentence", "Ana llegó. El cura huyó y lloró.", "Ana"],
    ["zero-antecedent", "Ana llegó. Vio a un cura y un cura huyó y lloró.", "Ana"],
    ["proper-or-indefinite", "Un niño vio el coche. Lloró.", "Un niño"],
    ["proper", "Ana vio un coche. Lloró.", "Ana"],
    ["repeated", "José Aznar llegó. Aznar vio a Eva. Lloró.", "Aznar"],
    ["with-verb", "Ana lloró. Ana lloró. Eva vio a Eva con Eva. Lloró.", "Ana"],
    ["non-prepositional", "Ana habló con Eva. Lloró.", "Ana"],
    ["before-verb", "El cura vio a Eva. Lloró.", "El cura"],
    ["gender", "Luis vio a Eva. Es un genio.", "Luis"],
  ])("%s decides", (preference, text, antecedent) => {
    const preferences = [preference];
    expect(answers(text, { preferences }).at(-1)?.split(" → ")[1]).toBe(antecedent);
    expect(reasons(text, { preferences }).join("\n")).toMatch(
      new RegExp(`^${preference}: (decides for|keeps) "?[^a]`, "m"),
    );
  });

  it("breaks ties by repetition, then by the verb, then by nearness", () => {
    const choose = (text: string) => answers(text, { preferences: [] });
    expect(choose("Ana llegó. Ana vio a Eva. Lloró.")).toEqual(["Lloró → Ana"]);
    expect(choose("Ana lloró. Eva llegó. Lloró.")).toEqual(["Lloró → Ana"]);
    expect(choose("Ana vio a Eva. Lloró.")).toEqual(["Lloró → Eva"]);
  });

  it("puts position before names by default, and after them as published", () => {
    const text = "La madre de Ana llegó y lloró.";
    expect(answers(text)).toEqual(["lloró → La madre de Ana"]);
    expect(answers(text, { asPublished: true })).toEqual(["lloró → Ana"]);
  });

  it("has its own for overt pronouns", () => {
    const text = "El cura llegó. El lunes llueve y Ana lo vio.";
    expect(answers(text)).toEqual(["lo → El cura"]);
    expect(answers(text, { overtPreferences: ["same-sentence"] })).toEqual(["lo → El lunes"]);
  });
});

describe("explanations", () => {
  const text = "Los niños llegaron. Pedro vio a Ana en el parque. Lloró.";

  it("are data", () => {
    expect(lastExplanation(text)).toMatchObject({
      resolver: "supar",
      candidates: [
        { text: "el parque" },
        { text: "Ana", start: 32, end: 35, distance: 1 },
        { text: "Pedro" },
        { text: "Los niños", removedBy: "number" },
      ],
      antecedent: 2,
    });
  });

  it("read as lines", () => {
    expect(reasons(text)).toEqual([
      "clause 1: ∅[3 sg] verb[3 sg](Lloró) .",
      'removed by number: "Los niños"',
      'candidates, nearest first: "el parque", "Ana", "Pedro"',
      "same-sentence: none meets it",
      "previous-sentence: keeps all",
      'non-prepositional: keeps "Ana", "Pedro"',
      'before-verb: decides for "Pedro"',
      'antecedent: "Pedro"',
    ]);
  });

  it("come with the runners-up, the last to be dropped first", () => {
    const [pronoun] = toDocument(resolved(text), {}).pronouns;
    expect(pronoun?.alternatives.map(({ antecedent }) => antecedent.text)).toEqual(["Ana", "el parque"]);
  });
});

it("resolves any sequence of tags to well-formed phrases", () => {
  const word = fc.constantFrom(
    ...`el/DET la/PRON lo/PRON su/DET/Poss mío/ADJ cuyo/DET que/PRON/Rel que/SCONJ él/PRON éste/PRON uno/PRON sí/PRON se/PRON
    casa/NOUN/Sing Ana/PROPN usted/PROPN dos/NUM alta/ADJ/Fem muy/ADV de/ADP a/ADP como/SCONJ y/CCONJ , , ( ) " ; x/X
    es=ser/AUX/3,Sing,Fin vio/VERB/3,Sing,Fin ver/VERB/Inf`.split(/\s+/),
  );
  const sentence = fc.array(word, { minLength: 1, maxLength: 25, size: "max" }).map((words) => words.join(" "));
  const property = fc.property(fc.array(sentence, { minLength: 1, maxLength: 3 }), (sentences) => {
    const result = resolved(parse("es", sentences.join(" | ")));
    for (const { text, antecedent } of toDocument(result, {}).pronouns) {
      expect(text).not.toBe("");
      if (antecedent) expect(antecedent.head.start).toBeGreaterThanOrEqual(antecedent.start);
      if (antecedent) expect(antecedent.head.end).toBeLessThanOrEqual(antecedent.end);
    }
  });
  fc.assert(property, { numRuns: 200, seed: 1 });
});

describe("a doubled clitic", () => {
  it.each([
    ["Laura le regaló un libro a Pablo.", "le → Pablo"],
    ["Luis llegó. Laura le regaló un libro a la reina.", "le → la reina"],
    ["A Ana le gusta el pan.", "le → Ana"],
    ["Luis llegó. Laura se/PRON lo regaló a Pablo.", "se → Pablo"],
    ["Luis llegó. Laura le regaló un libro a los niños.", "le → Luis"],
    ["Luis llegó. Laura le habló a la hora.", "le → Luis"],
    ["Luis llegó. Laura le vio a la venta.", "le → Luis"],
  ])("%s", (text, answer) => {
    for (const resolver of ["supar", "lappin-leass"] as const) expect(answers(text, { resolver })).toContain(answer);
  });

  it("says why the others were removed", () => {
    expect(reasons("Laura le regaló un libro a Pablo.")).toContain('removed by doubling: "Laura"');
  });
});

describe("a tree corrects the partial parse, but not as published", () => {
  it.each([
    [
      "an object relative hides a zero",
      "Ana/PROPN/2:nsubj vio=ver/VERB/0:root/3,Sing,Fin el/DET/4:det libro/NOUN/2:obj/Masc,Sing que/PRON/6:obj/Rel leyó=leer/VERB/4:acl/3,Sing,Fin",
      ["leyó → Ana"],
      [],
    ],
    [
      "a collective subject does not agree",
      "La/DET/2:det mitad/NOUN/3:nsubj/Fem,Sing votaron=votar/VERB/0:root/3,Plur,Fin",
      [],
      ["votaron → none"],
    ],
    [
      "a compound preposition names nothing",
      "Pese/NOUN/3:case/Masc,Sing a/ADP/1:fixed eso/PRON/4:obl lloró=llorar/VERB/0:root/3,Sing,Fin | Huyó=huir/VERB/0:root/3,Sing,Fin",
      ["lloró → none", "Huyó → none"],
      ["Huyó → Pese"],
    ],
  ])("%s", (_, notation, corrected, published) => {
    expect(answers(parse("es", notation))).toEqual(corrected);
    expect(answers(parse("es", notation), { asPublished: true })).toEqual(published);
  });
});
