import fc from "fast-check";
import { expect, test } from "vitest";
import type { Correction } from "../../web/work/correct.js";
import { optionsFor } from "../../web/work/options.js";
import { countFollowers, nextDoubtful } from "../../web/work/review.js";
import { selectedWords } from "../../web/work/selection.js";
import { judged, SAW, verb } from "../helpers/judged.js";
import { opened } from "./bench.js";

/** _Luis vio a Eva Sonrió Ella … Pepa Calló_: two names for one woman, and a pronoun of nobody. */
const TWO_NAMES = judged(
  "es",
  `${SAW} | ${verb("Sonrió")} | Pepa/PROPN/2:nsubj/Sing cantó/VERB/0:root/3,Sing,Fin | ${verb("Bailó")} | ${verb("Calló")} | ${verb("Salió")}`,
  { Sonrió: { to: { Eva: 1 } }, Bailó: { to: { Pepa: 1 } }, Salió: { to: { Calló: 1 } } },
);

/** _Ali geldi Annesi güldü Oturdu_: one word is both a noun and the place of a pronoun. */
const MOTHER = judged(
  "tr",
  `Ali/PROPN/2:nsubj/Nom geldi/VERB/0:root/3,Sing,Fin | Annesi=anne/NOUN/2:nsubj/Nom,Sing,psor3,psorSing güldü/VERB/0:root/3,Sing,Fin | ${verb("Oturdu")}`,
  { Oturdu: { to: { Ali: 1 } } },
);

test("the card offers the answer, then its rivals, and choosing one carries along the chain without the model", async () => {
  const { desk, who, document, model } = await opened();
  const before = document();
  const { candidates } = optionsFor(desk.state.answer, before.pronouns[0]);
  expect(candidates.map(({ label }) => label)).toEqual(["Eva", "Luis"]);
  await desk.correct({ type: "link", pronoun: 0, to: candidates[1].who });
  expect(who()).toEqual(["Luis", "Luis"]);
  expect(desk.state.answer.rewritten.names.text).toContain("Luis sonrió");
  expect(countFollowers(before, document(), before.pronouns[0])).toBe(1);
  expect(model.read).toHaveLength(1);
});

test("a link goes to part of a word, to a new name or to nobody, and each replaces the last", async () => {
  const { desk, who, at } = await opened();
  const link = (to) => desk.correct({ type: "link", pronoun: 0, to }).then(who);
  expect(await link({ words: at("ui") })).toEqual(["Luis", "Luis"]);
  expect(await link({ name: "Tomás" })).toEqual(["Tomás", "Tomás"]);
  expect(await link(null)).toEqual([null, null]);
  expect(desk.state.answer.known.links).toHaveLength(1);
  await desk.correct({ type: "reset", pronoun: 0 });
  expect([who(), desk.state.answer.known]).toEqual([["Eva", "Eva"], {}]);
});

test("the review walks the doubtful links round, and passes those that are confirmed", async () => {
  const { desk, document, idOf } = await opened();
  const next = (from, step) => nextDoubtful(document().pronouns, from, step);
  expect([next(undefined, 1), next(0, 1), next(1, 1), next(0, -1)]).toEqual([0, 1, 0, 1]);
  await desk.correct({ type: "link", pronoun: 0, to: { entity: idOf("Eva") } });
  expect(next(0, 1)).toBeUndefined();
});

test("confirming a pronoun of nobody keeps its chain", async () => {
  const { desk, document } = await opened([TWO_NAMES]);
  for (const pronoun of [3, 2])
    await desk.correct({ type: "link", pronoun, to: { entity: document().pronouns[pronoun].entity } });
  const [first, second] = document().pronouns.slice(2);
  expect([first.pinned, second.pinned, second.entity]).toEqual([true, true, first.entity]);
});

test("a pronoun is struck, found again, and made the speaker or the person addressed", async () => {
  const { desk, who, english, at } = await opened();
  await desk.correct({ type: "strike", pronoun: 0 });
  expect(who()).toEqual(["Eva"]);
  await desk.correct({ type: "add", words: at("Sonrió") });
  expect(desk.state.answer.known).toEqual({});
  const person = (person) => desk.correct({ type: "person", pronoun: 1, person }).then(() => english()[1]);
  expect([await person(2), await person(1), await person(3)]).toEqual(["you", "I", "unknown"]);
  expect(who()).toEqual(["Eva", "Eva"]);
  await desk.correct({ type: "add", words: at("vio") });
  expect(who()).toHaveLength(3);
});

test("a character is renamed twice and given a form, and its links follow", async () => {
  const { desk, who, english, idOf } = await opened();
  await desk.correct({ type: "rename", entity: idOf("Eva"), name: "Eva Riz" });
  await desk.correct({ type: "link", pronoun: 1, to: { entity: idOf("Eva Riz") } });
  await desk.correct({ type: "rename", entity: idOf("Eva Riz"), name: "Eva Ruiz" });
  await desk.correct({ type: "english", entity: idOf("Eva Ruiz"), english: "he" });
  expect([who(), english()]).toEqual([
    ["Eva Ruiz", "Eva Ruiz"],
    ["he", "he"],
  ]);
  expect(desk.state.answer.known.entities).toEqual([
    { name: "Eva Ruiz", english: "he", mentions: [expect.objectContaining({ text: "Eva" })] },
  ]);
});

test("two characters merge under the second's name, with the first's form", async () => {
  const { desk, who, english, idOf } = await opened([TWO_NAMES]);
  await desk.correct({ type: "english", entity: idOf("Eva"), english: "she" });
  await desk.correct({ type: "merge", entity: idOf("Eva"), into: idOf("Pepa") });
  expect([who(), english().slice(0, 2)]).toEqual([
    ["Pepa", "Pepa", null, null],
    ["she", "she"],
  ]);
});

test("a name that another character has merges the two", async () => {
  const { desk, document, idOf } = await opened([TWO_NAMES]);
  for (const name of ["Eva", "Pepa"]) await desk.correct({ type: "rename", entity: idOf(name), name: "Josefa" });
  expect(document().pronouns[0].entity).toBe(document().pronouns[1].entity);
});

test("a chain of pronouns alone is given a form and then a name", async () => {
  const { desk, document, who, english } = await opened([TWO_NAMES]);
  const entity = () => document().pronouns[3].entity;
  await desk.correct({ type: "english", entity: entity(), english: "she" });
  await desk.correct({ type: "rename", entity: entity(), name: "Rosa" });
  expect([who().slice(2), english().slice(2)]).toEqual([
    ["Rosa", "Rosa"],
    ["she", "she"],
  ]);
});

test("a phrase leaves the entity that the model put it in", async () => {
  const notation = `${SAW} | El/DET/2:det/Def médico/NOUN/3:nsubj/Sing,Masc llegó/VERB/0:root/3,Sing,Fin | ${verb("Habló")}`;
  const { desk, who, at } = await opened([
    judged("es", notation, { médico: { to: { Luis: 1 } }, Habló: { to: { médico: 1 } } }),
  ]);
  expect(who()).toEqual(["Luis"]);
  await desk.correct({ type: "detach", words: at("El médico") });
  expect(who()).toEqual(["el médico"]);
  await desk.undo();
  await desk.correct({ type: "rename", entity: 0, name: "Doctor Paz" });
  await desk.correct({ type: "detach", words: at("Luis") });
  expect(desk.state.answer.document.entities).toMatchObject([
    { name: "Doctor Paz", mentions: [{ text: "El médico" }, {}] },
  ]);
});

test("a renamed speaker keeps her turns, whether a label or the user named her", async () => {
  const reading = judged("es", `${verb("Llegué", "Sing", 1)} tarde/ADV/1:advmod ./PUNCT/1:punct`);
  const labelled = { text: "WEBVTT\n\n00:01.000 --> 00:02.000\n<v Ana>Llegué tarde.\n" };
  for (const fields of [labelled, { known: { 0: { speaker: "Ana" } } }]) {
    const { desk, who, idOf } = await opened([reading], fields);
    await desk.correct({ type: "rename", entity: idOf("Ana"), name: "Doña Inés" });
    expect(who()).toEqual(["Doña Inés"]);
  }
});

test("a Turkish noun and its possessor are corrected apart", async () => {
  const { desk, who, at } = await opened([MOTHER]);
  await desk.correct({ type: "link", pronoun: 0, to: { words: at("Ali") } });
  await desk.correct({ type: "link", pronoun: 1, to: { words: at("Annesi") } });
  expect(who()).toEqual(["Ali", "Ali'nin annesi"]);
});

test("a refused correction says why, and changes nothing", async () => {
  const { desk } = await opened();
  const { answer } = desk.state;
  expect(await desk.correct({ type: "link", pronoun: 0, to: { name: "?" } })).toBe(false);
  expect(desk.state).toMatchObject({ problem: expect.stringContaining("a name with a letter"), canUndo: false });
  expect(desk.state.answer).toBe(answer);
});

test.each([TWO_NAMES, MOTHER])(
  "any run of the card's and the cast's corrections is taken, and can be undone %#",
  async (reading) => {
    const steps = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat()), { minLength: 4, maxLength: 10 });
    await fc.assert(
      fc.asyncProperty(steps, async (steps) => {
        const { desk, document } = await opened([reading]);
        const first = document();
        for (const [kind, a, b] of steps) {
          const { pronouns } = document();
          if (pronouns.length === 0) break;
          const pronoun = a % pronouns.length;
          const [entity, into] = [pronouns[pronoun].entity, pronouns[b % pronouns.length].entity];
          const options = Object.values(optionsFor(desk.state.answer, pronouns[pronoun])).flat();
          const corrections: Correction[] = [
            { type: "link", pronoun, to: options[b % options.length].who },
            { type: "link", pronoun, to: b % 2 ? null : { name: "Rosa" } },
            { type: b % 2 ? "strike" : "reset", pronoun },
            { type: "person", pronoun, person: ((b % 3) + 1) as 1 },
            { type: "english", entity, english: b % 2 ? "he" : "she" },
            { type: "rename", entity, name: ["Rosa", "Eva", "Inés"][b % 3] },
            ...(entity === into ? [] : [{ type: "merge", entity, into } as const]),
          ];
          await desk.correct(corrections[kind % corrections.length]);
          expect(desk.state.problem ?? "Give it a name first.").toBe("Give it a name first.");
        }
        while (await desk.undo());
        expect(document()).toEqual(first);
      }),
      { numRuns: 30 },
    );
  },
);

test.each([
  ["Ana vio a Eva.", 11, 11, "Eva"],
  ["Ana vio a Eva.", 1, 6, "Ana vio"],
  ["a\r\nb\r\nc\r\nAli'nin evi", 7, 7, "Ali'nin"],
  ["Ana . . Eva", 5, 6, undefined],
])("a selection in %j from %i to %i is %j", (text, start, end, words) => {
  const span = selectedWords(text, { start, end });
  expect(span && text.slice(span.start, span.end)).toBe(words);
});
