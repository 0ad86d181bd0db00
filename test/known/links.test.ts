import { expect, test } from "vitest";
import { SAW, verb } from "../helpers/judged.js";
import { story } from "./story.js";

const { at, who, document, english } = story(`${SAW} | ${verb("Sonrió")} | ${verb("Habló")}`, {
  Luis: { kind: "he" },
  Eva: { kind: "she" },
  Sonrió: { to: { Eva: 0.8, Luis: 0.2 }, certainty: 0.9, kind: "she" },
  Habló: { to: { Sonrió: 1 }, kind: "she" },
});
const linking = (entity) => ({ links: [{ ...at("Sonrió"), entity }] });

test.each([["Luis"], ["LU\u00ADIS"], [at("Luis")]])(
  "a link to %o carries to the pronoun that hangs on it",
  (entity) => {
    expect(document(linking(entity)).pronouns).toMatchObject([
      { antecedent: { text: "Luis" }, confidence: 1, pinned: true, alternatives: [] },
      { antecedent: { text: "Luis" } },
    ]);
    expect(who()).toEqual(["Eva", "Eva"]);
  },
);

test.each([
  ["Eva", "she"],
  ["Luis", "he"],
  ["Tomás", "he"],
  ["Deniz", "unknown"],
])("a link to %s makes its chain %s", (name, form) => {
  expect(english(linking(name))).toEqual([form, form]);
});

test("a link to nobody leaves one unnamed entity, which the topic does not take", () => {
  const { pronouns } = document({ ...linking(null), topic: "Ana" });
  expect(pronouns).toMatchObject([{ antecedent: null }, { antecedent: null, entity: pronouns[0].entity }]);
  expect(who({ ...linking(null), topic: "Ana" })).toEqual([null, null]);
});

test("an entity that the text never names has its name and no antecedent", () => {
  const known = { ...linking("Tomás"), entities: [{ name: "Tomás", english: "he" as const }] };
  expect(document(known).pronouns.map(({ antecedent }) => antecedent)).toEqual([null, null]);
  expect(document(known).entities).toMatchObject([
    { name: "Tomás", mentions: [{ text: "Sonrió" }, { text: "Habló" }] },
  ]);
  expect(english(known)).toEqual(["he", "he"]);
});

test("a struck pronoun is gone, and its chain holds", () => {
  const { pronouns } = document({ links: [{ ...at("Sonrió"), pronoun: false }] });
  expect(pronouns).toMatchObject([{ text: "Habló", antecedent: { text: "Eva" } }]);
});

test("a missed pronoun is added in its place", () => {
  const { pronouns } = document({ links: [{ ...at("vio"), pronoun: true, entity: "Eva" }] });
  expect(pronouns[0]).toMatchObject({ text: "vio", kind: "zero", role: "subject", antecedent: { text: "Eva" } });
  expect(pronouns).toHaveLength(3);
});

test("a pronoun's person can be put right", () => {
  expect(english({ links: [{ ...at("Sonrió"), person: 1, entity: null }] })[0]).toBe("I");
  expect(english({ links: [{ ...at("Sonrió"), formal: true }] })[0]).toBe("you");
});

test("a list makes a group of entities named apart", () => {
  const { pronouns, entities } = document(linking(["Luis", at("Eva")]));
  expect(entities[pronouns[1].entity].parts.map((part) => entities[part].name)).toEqual(["Luis", "Eva"]);
});

test("a pronoun can join a later one's entity, named or not", () => {
  const text = `${SAW} | ${verb("Sonrió")} | ${verb("Habló")}`;
  for (const [to, name] of [
    [{ Luis: 1 }, "Luis"],
    [{}, null],
  ]) {
    const { document, who } = story(text, { Sonrió: { to: { Eva: 1 } }, Habló: { to } });
    const known = linking(at("Habló"));
    expect(who(known)).toEqual([name, name]);
    expect(new Set(document(known).pronouns.map(({ entity }) => entity)).size).toBe(1);
  }
});

test("words that were not taken for a phrase can be the antecedent", () => {
  expect(document(linking(at("vio"))).pronouns[1].antecedent.text).toBe("vio");
});

test("mentions rename an entity, merge two, and give one its English form", () => {
  expect(who({ entities: [{ name: "Eva Gil", mentions: [at("Eva")] }] })).toEqual(["Eva Gil", "Eva Gil"]);
  expect(document({ entities: [{ mentions: [at("Eva"), at("Luis")] }] }).entities[0].mentions).toHaveLength(4);
  const known = { entities: [{ mentions: [at("Eva")], english: "it" as const }] };
  expect([who(known)[0], english(known)[0]]).toEqual(["Eva", "it"]);
});

test.each([
  [{ links: [{ start: 0, end: 99, entity: null }] }, "known.links[0] (0 to 99) is no part of the text"],
  [{ links: [{ start: 4, end: 5, entity: null }] }, "fits no word"],
  [{ links: [{ start: 16, end: 20, entity: null }] }, 'cuts a word: "Sonrió" is 15 to 21'],
  [{ links: [{ ...at("Eva Sonrió"), entity: null }] }, "runs over the end of a sentence"],
  [{ links: [{ ...at("Sonrió"), text: "Habló", entity: null }] }, 'is for "Habló", but 15 to 21 is "Sonrió"'],
  [{ links: [{ ...at("vio"), entity: "Eva" }] }, 'add "pronoun": true'],
  [{ links: [{ ...at("vio"), pronoun: true, role: "possessor" }] }, "does not drop a possessor"],
  [{ links: [at("Sonrió")] }, "says nothing"],
  [{ links: [{ ...at("Sonrió"), pronoun: false, entity: "Eva" }] }, "says that there is no pronoun"],
  [{ links: [...linking("Eva").links, ...linking("Luis").links] }, "is the same word as links[0]"],
  [linking(at("Sonrió")), "known.links[0].entity is the linked word itself"],
  [linking(["Eva", "eva"]), "one member twice"],
  [{ entities: [{ name: "Eva" }, { name: "Ana", aliases: ["EVA"] }] }, 'is called "EVA", and so is entities[0]'],
  [{ entities: [{ mentions: [at("Eva")] }, { mentions: [at("Eva")] }] }, "is also a mention of entities[0]"],
  [{ entities: [{ english: "he" }] }, 'needs a "name"'],
  [{ entities: [{ name: "Eva", english: "her" }] }, "one of: he, she, it, they"],
  [{ speaker: "Ana", addressee: "ana" }, "known.addressee is the speaker"],
  [{ formatVersion: 2 }, "a newer prodrop"],
  [{ topic: " " }, "a name with a letter"],
])("%j is refused", (known, cause) => {
  expect(() => document(known)).toThrow(cause);
});
