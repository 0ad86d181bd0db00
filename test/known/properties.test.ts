import fc from "fast-check";
import { expect, test } from "vitest";
import { ProdropError } from "../../src/core/errors.js";
import { leadInOf } from "../../src/known/outside.js";
import { readLabelled } from "../../src/read/labelled.js";
import { writeConllu } from "../../src/write/conllu/write.js";
import { toLabelled } from "../../src/write/labelled.js";
import { SAW, verb } from "../helpers/judged.js";
import { story } from "./story.js";

const { at, document, resolved, rewritten } = story(
  `${verb("Entró=entrar")} | ${SAW} | ${verb("Sonrió=sonreír")} | ${verb("Cenaron=cenar", "Plur")} | ${verb("Creo", "Sing", 1)}`,
  {
    Eva: { kind: "she" },
    Sonrió: { to: { Eva: 0.7, Entró: 0.2 }, kind: "she" },
    Cenaron: { parts: { Eva: 0.5, Luis: 0.5 } },
  },
);

test("any facts are refused with a cause, or give a sound document", () => {
  const name = fc.constantFrom("Eva", "Luis", "Ana Gil", "la maestra", "O'Neill", "7", "¿x?");
  const place = fc.constantFrom(...["Entró", "Luis", "vio", "Eva", "Sonrió", "Cenaron", "Creo"].map(at));
  const target = fc.oneof(name, place);
  const some = (item) => fc.array(item, { maxLength: 3 });
  const partial = (fields) => fc.record(fields, { requiredKeys: [] });
  const said = partial({
    entity: fc.oneof(target, fc.constant(null), fc.tuple(target, target)),
    pronoun: fc.boolean(),
    person: fc.constantFrom(1, 3),
  });
  const facts = partial({
    entities: some(partial({ name, english: fc.constantFrom("he", "it", "they"), mentions: some(place) })),
    topic: name,
    speaker: name,
    addressee: name,
    links: some(fc.tuple(place, said).map(([span, rest]) => ({ ...span, ...rest }))),
  });
  const before = document();
  const isSound = (known) => {
    try {
      resolved(known);
    } catch (error) {
      return error instanceof ProdropError && error.message.startsWith("known.");
    }
    const { pronouns, entities } = document(known);
    expect(JSON.stringify(document(known)) + rewritten(known) + writeConllu(resolved(known))).not.toMatch(
      /":-\d|NaN|undefined/,
    );
    for (const { start, entity, confidence } of pronouns) {
      expect(entities[entity].mentions.map((mention) => mention.start)).toContain(start);
      expect(confidence >= 0 && confidence <= 1).toBe(true);
    }
    return true;
  };
  fc.assert(fc.property(facts, isSound), { numRuns: 300 });
  expect(document()).toEqual(before);
});

test("a result is written as a labelled record that reads back", () => {
  const record = toLabelled(resolved({ links: [{ ...at("Creo"), pronoun: false }] }), "a");
  expect(readLabelled(JSON.stringify(record), { file: "a" })).toEqual([record]);
  expect([...record.mentions, ...record.zeros].map(({ text, entity }) => `${text}=${entity}`)).toEqual([
    "Luis=e2",
    "Eva=e3",
    "Entró=null",
    "Sonrió=e3",
    "Cenaron=e2+e3",
  ]);
  expect(record.kinds).toEqual({ e3: "she" });
});

test.each([
  ["Nació.", "Eva Gil - Wikipedia, la enciclopedia libre", "Eva Gil"],
  ["Nació.", "Eva Gil-Robles (actriz)", "Eva Gil-Robles"],
  ["Menú\n\nEva Gil\n\nNació.", "Eva Gil | Diario", undefined],
  ["# Eva Gil\n\nNació.", "Eva Gil", undefined],
  ["Nació.", "1907", undefined],
])("above %j the title %j is read as %s", (text, title, lead) => {
  expect(leadInOf(text, {}, title)?.text).toBe(lead);
});
