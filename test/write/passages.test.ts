import { Document } from "@langchain/core/documents";
import { RecursiveCharacterTextSplitter } from "@langchain/textsplitters";
import { expect, it } from "vitest";
import type { Known } from "../../src/core/known.js";
import { ProdropTransformer } from "../../src/langchain.js";
import type { RewriteOptions } from "../../src/options.js";
import { decide } from "../../src/pipeline.js";
import { rewrite } from "../../src/write/rewrite/rewrite.js";
import { judged, SAW, verb } from "../helpers/judged.js";

const LEFT = `${SAW} | ${verb("Salió")}`;
const TO_EVA = { Salió: { to: { Eva: 0.7, Luis: 0.25 } } };

function about(notation: string, said: object, options: RewriteOptions = {}, known?: Known) {
  const { passages = [] } = rewrite(decide(judged("es", notation, said), { known }), { mode: "entities", ...options });
  return passages.map(({ entities }) => entities.map((one) => `${one.name} ${one.named ? "named" : one.confidence}`));
}

it("leaves the text alone, and lists each sentence's entities, those named only once too", () => {
  const resolved = decide(judged("es", LEFT, TO_EVA));
  const named = { named: true, confidence: 1 };
  expect(rewrite(resolved, { mode: "entities" })).toEqual({
    text: "Luis vio a Eva Salió",
    edits: [],
    passages: [
      {
        start: 0,
        end: 14,
        entities: [
          { name: "Luis", entity: null, ...named },
          { name: "Eva", entity: 0, ...named },
        ],
      },
      { start: 15, end: 20, entities: [{ name: "Eva", entity: 0, named: false, confidence: 0.7 }] },
    ],
  });
});

it("lists runners-up above the threshold, and an entity once for a chunk", () => {
  expect(about(LEFT, TO_EVA, { minConfidence: 0.2 })[1]).toEqual(["Eva 0.7", "Luis 0.25"]);
  expect(about(LEFT, TO_EVA, { minConfidence: 0.8 })[1]).toEqual([]);
  expect(about(LEFT, TO_EVA, { chunks: [{ start: 9, end: 20 }] })).toEqual([["Eva named"]]);
});

it("gives a description its name, with the probability of that link", () => {
  const notation = `${SAW} | El/DET/2:det pintor/NOUN/3:nsubj/Sing ${verb("abrió")} la/DET/5:det puerta/NOUN/3:obj/Sing`;
  expect(about(notation, { pintor: { to: { Luis: 0.8 } } })[1]).toEqual(["Luis 0.8"]);
});

it("lists a group as its members, and a topic that the text never names", () => {
  const group = { Salieron: { parts: { Luis: 0.5, Eva: 0.5 } } };
  expect(about(`${SAW} | ${verb("Salieron", "Plur")}`, group)[1]).toEqual(["Luis 1", "Eva 1"]);
  expect(about(verb("Nació"), {}, {}, { topic: "Frida Kahlo" })).toEqual([["Frida Kahlo 1"]]);
});

it("puts them in the metadata of LangChain's chunks, or of whole documents", async () => {
  const resolved = decide(judged("es", LEFT, TO_EVA));
  const resolver = { rewrite: async (_: string, options?: RewriteOptions) => rewrite(resolved, options) };
  const documents = [new Document({ pageContent: resolved.text, metadata: { source: "a.txt" } })];
  const splitter = new RecursiveCharacterTextSplitter({ chunkSize: 15, chunkOverlap: 0 });
  const prodropEntities = [{ name: "Eva", named: false, confidence: 0.7 }];
  expect(await new ProdropTransformer(resolver, { mode: "entities", splitter }).invoke(documents)).toMatchObject([
    { pageContent: "Luis vio a Eva", metadata: { prodropNames: ["Luis", "Eva"] } },
    { pageContent: "Salió", metadata: { source: "a.txt", prodropNames: ["Eva"], prodropEntities } },
  ]);
  expect(await new ProdropTransformer(resolver, { mode: "entities" }).invoke(documents)).toMatchObject([
    { pageContent: resolved.text, metadata: { prodropNames: ["Luis", "Eva"] } },
  ]);
});
