import { expect, test, vi } from "vitest";
import { EXAMPLES } from "../../web/examples.js";
import { openingEnd } from "../../web/work/opening.js";
import { newWork } from "../../web/work/work.js";
import { bench, memory, opened, STORY } from "./bench.js";

const TEXT = STORY.analysis.text;
const TO_TOMAS = { type: "link", pronoun: 0, to: { name: "Tomás" } } as const;
const LONG = "Ana llegó tarde a la casa. Estaba muy cansada.\n\n".repeat(200);

async function corrected() {
  const made = await opened();
  await made.desk.correct(TO_TOMAS);
  return made;
}

test("undo and redo walk the corrections, and a new one ends the redoing", async () => {
  const { desk, who } = await corrected();
  await desk.undo();
  expect([who()[0], desk.state.canUndo, desk.state.canRedo]).toEqual(["Eva", false, true]);
  await desk.redo();
  expect(who()[0]).toBe("Tomás");
  await desk.undo();
  await desk.correct({ type: "strike", pronoun: 1 });
  expect([await desk.redo(), who()]).toEqual([false, ["Eva"]]);
});

test("the text and its corrections survive a reload", async () => {
  const { desk, who } = bench([STORY], (await corrected()).storage);
  await desk.open();
  expect([desk.state.work.text, who()[0]]).toEqual([TEXT, "Tomás"]);
});

test("they survive a click on an example too, with their undoing", async () => {
  const { desk, who } = await corrected();
  await desk.open(EXAMPLES[1].id);
  expect([desk.state.work.text, desk.state.canUndo]).toEqual([EXAMPLES[1].text, false]);
  await desk.open(desk.state.kept[0].id);
  expect([who()[0], desk.state.canUndo]).toEqual(["Tomás", true]);
});

test("what is typed over an example and never resolved is kept, and the example stays as it was", async () => {
  const { desk, storage } = bench();
  await desk.open();
  desk.type(`${EXAMPLES[0].text} Llovía.`);
  const reloaded = bench([], storage).desk;
  await reloaded.open();
  expect(reloaded.state.work.text).toMatch(/Llovía.$/);
  await reloaded.open(EXAMPLES[0].id);
  expect([reloaded.state.work.text, reloaded.state.kept.length]).toEqual([EXAMPLES[0].text, 1]);
});

test("another text starts bare, and the first comes back corrected when it is pasted again", async () => {
  const { desk, who } = await corrected();
  for (const text of ["Mañana llegan mis primos de Lima.", TEXT]) {
    desk.type(text);
    await desk.resolve();
    expect(Object.keys(desk.state.answer.known)).toEqual(text === TEXT ? ["links"] : []);
  }
  expect(who()[0]).toBe("Tomás");
});

test("clearing leaves no text on the device, and leaves other programs' keys", async () => {
  const { desk, storage } = await corrected();
  storage.setItem("other", "kept");
  await desk.forget();
  const values = Array.from({ length: storage.length }, (_, at) => storage.getItem(storage.key(at)));
  expect([values, desk.state.work.text]).toEqual([["kept", EXAMPLES[0].id], EXAMPLES[0].text]);
});

test("a tab takes up the corrections of another", async () => {
  const first = await opened();
  const second = bench([STORY], first.storage);
  await second.desk.open();
  await first.desk.correct(TO_TOMAS);
  await second.desk.refresh();
  expect(second.who()[0]).toBe("Tomás");
});

test("a full storage is reported, and the work goes on", async () => {
  const { desk, who } = bench([STORY], memory(0));
  await desk.add(newWork(TEXT, { language: "es" }));
  await desk.correct(TO_TOMAS);
  expect([desk.state.isUnsaved, who()[0]]).toEqual([true, "Tomás"]);
});

test("a rule-based resolver keeps the corrections, and does not use them", async () => {
  const { desk, who, model } = await corrected();
  await desk.resolve({ resolver: "proximity" });
  expect([who()[0], await desk.correct(TO_TOMAS)]).toEqual(["Eva", false]);
  await desk.resolve({ resolver: "neural" });
  expect([who()[0], model.read.length]).toEqual(["Tomás", 1]);
});

test("a kept correction that no longer fits is left out, with a warning", async () => {
  const links = [
    { start: 0, end: 2, entity: null },
    { start: TEXT.indexOf("Habló"), end: TEXT.length - 1, entity: "Luis" },
  ];
  const { desk, who } = await opened([STORY], { known: { 0: { links } } });
  expect([who(), desk.state.answer.warnings]).toEqual([
    ["Eva", "Luis"],
    [expect.stringMatching(/left out: 1.*cuts a word/)],
  ]);
});

test.each([[""], ["a ".repeat(100_001)], ["This is what they have said to the others."]])(
  "a refusal leaves no result %#",
  async (text) => {
    const { desk, download } = bench();
    await desk.open();
    desk.type(text);
    expect(await download("json")).toBeUndefined();
    await desk.resolve();
    expect(desk.state).toMatchObject({ answer: undefined, busy: undefined, problem: expect.any(String) });
  },
);

test("Stop leaves no result of the text before", async () => {
  const { desk, model } = await opened();
  model.hold = () => true;
  const reading = desk.add(newWork("Mañana llegan mis primos de Lima."));
  await vi.waitUntil(() => model.read.length === 2);
  desk.stop();
  await reading;
  expect(desk.state).toMatchObject({ answer: undefined, opening: undefined, busy: undefined });
});

test("a long text shows its first paragraphs while the rest is read, and only those after Stop", async () => {
  const { desk, model, download } = await opened();
  model.hold = (text) => text.length > LONG.length / 2;
  const reading = desk.add(newWork(LONG));
  await vi.waitUntil(() => model.read.length === 3);
  desk.stop();
  await reading;
  expect(desk.state.opening.text).toBe(LONG.slice(0, 31 * 48 - 2));
  expect([desk.state.answer, await download("json")]).toEqual([undefined, undefined]);
});

test("the opening ends with a sentence or a word where there is no paragraph, and a short text has none", () => {
  const opening = (text: string) => text.slice(0, openingEnd(text) ?? 0).slice(-11);
  expect([opening("Ana vino ya. ".repeat(999)), opening("Ana vino ya ".repeat(999)), opening(TEXT)]).toEqual([
    "na vino ya.",
    "Ana vino ya",
    "",
  ]);
});
