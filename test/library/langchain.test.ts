import { Document } from "@langchain/core/documents";
import { RecursiveCharacterTextSplitter } from "@langchain/textsplitters";
import { expect, it } from "vitest";
import { load } from "../../src/index.js";
import { ProdropTransformer } from "../../src/langchain.js";
import type { RewriteOptions } from "../../src/library.js";
import { rewrite } from "../../src/write/rewrite/rewrite.js";
import { linked } from "../helpers/linked.js";
import { parse } from "../helpers/parse.js";
import { ANA, verb } from "../write/rewrite/sentences.js";

const said = (spelling: string) => `${verb(spelling)} ./PUNCT/1:punct`;
const parsed = parse(
  "es",
  [ANA, ...["Comió=comer", "Comió=comer", "Comió=comer", "Salió=salir"].map(said)].join(" || "),
);
const resolver = {
  rewrite: async (_: string, options?: RewriteOptions) =>
    rewrite(linked(parsed, { Comió: "Ana", Salió: "Ana" }), options),
};
const documents = [new Document({ pageContent: parsed.text, metadata: { source: "a.txt" } })];
const contents = (found: { pageContent: string }[]) => found.map(({ pageContent }) => pageContent.replace(/\s+/g, " "));

it("names the subject in each chunk of a text that repeats itself, and keeps the splitter's metadata", async () => {
  const splitter = new RecursiveCharacterTextSplitter({ chunkSize: 18, chunkOverlap: 0 });
  const chunks = await new ProdropTransformer(resolver, { splitter }).invoke(documents);
  expect(contents(chunks)).toEqual(["Ana llegó. Comió.", "Ana comió. Comió.", "Ana salió."]);
  expect(chunks.map(({ metadata }) => metadata)).toEqual(
    (await splitter.splitDocuments(documents)).map(({ metadata }) => metadata),
  );
});

it("rewrites every sentence without a splitter", async () => {
  const whole = await new ProdropTransformer(resolver).transformDocuments(documents);
  expect(contents(whole)).toEqual(["Ana llegó. Ana comió. Ana comió. Ana comió. Ana salió."]);
});

it("refuses a splitter that changes the text", async () => {
  const splitter = { transformDocuments: async () => [new Document({ pageContent: "Otra cosa" })] };
  await expect(new ProdropTransformer(resolver, { splitter }).invoke(documents)).rejects.toThrow(/only cuts/);
});

it("works on the loaded model, with chunks that overlap", async () => {
  const splitter = new RecursiveCharacterTextSplitter({ chunkSize: 45, chunkOverlap: 22, separators: ["\n"] });
  const transformer = new ProdropTransformer(await load({ threads: 1 }), {
    splitter,
    language: "es",
    minConfidence: 0,
  });
  const pageContent = "Ana llegó muy tarde.\nEstaba muy cansada.\nDurmió nueve horas.";
  const [, second] = contents(await transformer.invoke([new Document({ pageContent })]));
  expect(second).toBe("Ana estaba muy cansada. Durmió nueve horas.");
}, 120_000);
