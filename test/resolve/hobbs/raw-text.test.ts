import { expect, test } from "vitest";
import { createPipeline } from "../../../src/node.js";
import { toDocument } from "../../../src/write/to-document.js";
import { answers } from "./answers.js";

const pipeline = createPipeline({ threads: 1 });

test.each([
  ["Mr. Smith bir şoförü onun kamyonunda gördü.", "onun → şoförü"],
  ["Mr. Smith bir şoförü kamyonunda gördü.", "∅ kamyonunda → Mr. Smith, şoförü"],
  ["Mr. Smith kamyonunda bir şoför gördü.", "∅ kamyonunda → Mr. Smith"],
  ["Mr. Smith onun kamyonunda bir şoför gördü.", "onun → "],
  ["Ahmet annesini sever.", "∅ annesini → Ahmet"],
  ["Ahmet kendi annesini sever.", "kendi → Ahmet"],
  ["Ahmet onun annesini sever.", "onun → "],
  ["Onun annesini sever Ahmet.", "Onun → "],
])("the paper's answer from raw text: %s", { timeout: 60_000 }, async (text, answer) =>
  expect(answers(toDocument(await pipeline.resolve(text, { language: "tr", resolver: "hobbs" })))).toEqual([answer]),
);

test("hobbs-ranked gives an answer the calibrated confidence that the model gives it", async () => {
  const text = "Ana llegó tarde. Estaba cansada.";
  const link = async (resolver: "neural" | "hobbs-ranked") =>
    toDocument(await pipeline.resolve(text, { resolver })).pronouns[0];
  const [learned, ranked] = [await link("neural"), await link("hobbs-ranked")];
  expect(ranked).toMatchObject({ antecedent: { text: "Ana" }, confidence: learned?.confidence });
  expect(ranked?.confidence).toBeLessThan(1);
});
