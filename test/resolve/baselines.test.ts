import { describe, expect, it } from "vitest";
import { parse } from "../helpers/parse.js";
import { answers, lastExplanation, reasons } from "./supar/tagged.js";

const RIVALS = ["lappin-leass", "centering", "statistical", "proximity"] as const;

describe("in Spanish", () => {
  it.each([
    ["lappin-leass", "El cura"],
    ["centering", "Eva"],
    ["statistical", "Luis"],
    ["proximity", "el parque"],
  ] as const)("%s makes its own choice", (resolver, antecedent) => {
    const text = "Luis llegó. Luis huyó. El cura vio a Eva en el parque. Lloró.";
    expect(answers(text, { resolver })).toEqual([`Lloró → ${antecedent}`]);
  });

  it.each(RIVALS)("%s keeps to the restrictions", (resolver) => {
    expect(answers("Ana vio a Luis con los niños. Estaba guapa.", { resolver })).toEqual(["Estaba → Ana"]);
  });

  it("lappin-leass halves weights at each sentence and sums them over a chain", () => {
    expect(reasons("Ana llegó. Huyó. Lloró.", { resolver: "lappin-leass" })).toContain(
      'salience 268 for ∅ of "Huyó" (= "Ana"): sentence 75, subject 60, head 60, non-adverbial 38, parallel 35',
    );
  });

  it("lappin-leass may look ahead, at a cost", () => {
    const text = "Cuando llegó, Ana lloró.";
    expect(answers(text, { resolver: "lappin-leass" })).toEqual(["llegó → Ana"]);
    expect(lastExplanation(text, { resolver: "lappin-leass" })).toMatchObject({ ranking: [{ total: 310 + 35 - 175 }] });
  });

  it("centering takes the previous clause first, and in it the old before the new", () => {
    expect(reasons("Luis llegó y un cura vio a Eva y lloró.", { resolver: "centering" }).slice(-4, -1)).toEqual([
      'rank 1: "Eva", hearer-old, the previous utterance',
      'rank 2: "un cura", hearer-new, the previous utterance',
      'rank 3: "Luis", hearer-old, 2 utterances back',
    ]);
  });
});

describe.each(RIVALS)("%s in Turkish", (resolver) => {
  const verb = (form: string) => `${form}/VERB/0:root/3,Sing,Fin`;
  const resolve = (notation: string) => answers(parse("tr", notation), { resolver });
  const ayse = `Ayşe/PROPN/2:nsubj/Nom,Sing ${verb("geldi")}`;

  it("lets a singular verb have a plural subject, but not the reverse", () => {
    const children = `Çocuklar=çocuk/NOUN/2:nsubj/Nom,Plur ${verb("geldi")}`;
    expect(resolve(`${children} | ${verb("Uyudu")}`)).toEqual(["Uyudu → Çocuklar"]);
    expect(resolve(`${children} | ${ayse} | Uyudular/VERB/0:root/3,Plur,Fin`)).toEqual(["Uyudular → Çocuklar"]);
  });

  it("resolves a dropped subject before the possessor that it binds", () => {
    const called = `Annesini=anne/NOUN/2:obj/Acc,Sing,psor3,psorSing ${verb("aradı")}`;
    expect(resolve(`${ayse} | ${called}`)).toEqual(["Annesini → Ayşe", "aradı → Ayşe"]);
  });

  it("keeps onu from the subject, and kendini to it", () => {
    const saw = (pronoun: string) => `${ayse} | Ali/PROPN/3:nsubj/Nom,Sing ${pronoun}/PRON/3:obj/Acc ${verb("gördü")}`;
    expect(resolve(saw("onu"))).toEqual(["onu → Ayşe"]);
    expect(resolve(saw("kendini"))).toEqual(["kendini → Ali"]);
  });

  it("finds the subject of an earlier adverbial clause, and explains", () => {
    const parsed = parse("tr", `Ali/PROPN/2:nsubj/Nom,Sing gelince/VERB/3:advcl/Conv ${verb("uyudu")}`);
    expect(answers(parsed, { resolver })).toEqual(["uyudu → Ali"]);
    expect(reasons(parsed, { resolver })[0]).toBe('candidates, nearest first: "Ali"');
  });
});
