import { expect, test } from "vitest";
import { decide } from "../../../src/pipeline.js";
import { toDocument } from "../../../src/write/to-document.js";
import { judged, SAW, verb } from "../../helpers/judged.js";

const decided = (notation: string, said) => toDocument(decide(judged("es", notation, said), { explain: true }));

test("two weak routes to one name outweigh the single likeliest link", () => {
  const { pronouns } = decided(`${SAW} | ${verb("Sonrió")} | ${verb("Habló")}`, {
    Sonrió: { to: { Eva: 1 } },
    Habló: { to: { Luis: 0.4, Eva: 0.3, Sonrió: 0.3 } },
  });
  expect(pronouns[1]).toMatchObject({
    antecedent: { text: "Eva" },
    confidence: 0.6,
    alternatives: [{ antecedent: { text: "Luis" }, confidence: 0.4 }],
  });
  expect(pronouns[1].explanation.candidates[0]).toMatchObject({ text: "Luis", probability: 0.4 });
});

test("doubt that the pronoun is there lowers its confidence", () => {
  const { pronouns } = decided(`${SAW} | ${verb("Sonrió")}`, { Sonrió: { to: { Eva: 0.9 }, certainty: 0.6 } });
  expect(pronouns[0].confidence).toBe(0.54);
});

test("pronouns for someone unnamed share an entity and have no antecedent", () => {
  const { pronouns } = decided(`${SAW} | ${verb("Sonrió")} | ${verb("Habló")}`, {
    Sonrió: { to: { Eva: 0.2 } },
    Habló: { to: { Sonrió: 1 } },
  });
  expect(pronouns.map(({ antecedent, entity }) => [antecedent, entity])).toEqual([
    [null, 0],
    [null, 0],
  ]);
});

test("a plural for people named apart has them as parts, and so has a pronoun that hangs on it", () => {
  const { pronouns, entities } = decided(`${SAW} | ${verb("Cenaron", "Plur")} | ${verb("Bailaron", "Plur")}`, {
    Cenaron: { parts: { Eva: 0.5, Luis: 0.45 } },
    Bailaron: { to: { Cenaron: 1 } },
  });
  expect(pronouns).toMatchObject([{ antecedent: null, english: "they" }, { entity: pronouns[0].entity }]);
  expect(entities[pronouns[0].entity].parts.map((part) => entities[part].name)).toEqual(["Luis", "Eva"]);
});

test.each([
  ["she", "she", "she"],
  ["it", "it", "it"],
  ["person", "person", "unknown"],
  ["she", "he", "unknown"],
  ["it", "he", "unknown"],
])("a phrase taken for %s and a pronoun taken for %s give %s", (ofPhrase, ofPronoun, english) => {
  const said = { Eva: { kind: ofPhrase }, Sonrió: { to: { Eva: 1 }, kind: ofPronoun } };
  expect(decided(`${SAW} | ${verb("Sonrió")}`, said).pronouns[0].english).toBe(english);
});

test("a kinship word outweighs what the linker makes of it", () => {
  const notation = `La/DET/2:det abuela/NOUN/3:nsubj/Sing,Fem ${verb("llegó")} | ${verb("Sonrió")}`;
  const said = { abuela: { kind: "he" }, Sonrió: { to: { abuela: 1 }, kind: "he" } };
  expect(decided(notation, said).pronouns[0].english).toBe("she");
});
