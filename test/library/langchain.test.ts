import { Document } from "@langchain/core/documents";
import { CharacterTextSplitter, MarkdownTextSplitter, RecursiveCharacterTextSplitter } from "@langchain/textsplitters";
import fc from "fast-check";
import { expect, it } from "vitest";
import { load } from "../../src/index.js";
import { ProdropTransformer } from "../../src/langchain.js";
import type { RewriteOptions } from "../../src/options.js";
import { locateChunks } from "../../src/write/rewrite/locate-chunks.js";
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
  await expect(new ProdropTransformer(resolver, { splitter }).invoke(documents)).rejects.toThrow(
    /^Document 0 \(a.txt\): .*only cuts/,
  );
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

it("keeps the spacing of a splitter that shortens runs of line breaks", async () => {
  const splitter = new CharacterTextSplitter({ chunkSize: 45, chunkOverlap: 0 });
  const transformer = new ProdropTransformer(await load({ threads: 1 }), { splitter, resolver: "proximity" });
  const pageContent = ["Ana llegó muy tarde y con mucho frío.", "Estaba cansada.", "Durmió."].join("\n\n\n\n");
  const [, second] = await transformer.invoke([new Document({ pageContent })]);
  expect(second.pageContent).toBe("Ana estaba cansada.\n\nDurmió.");
});

it("finds every chunk of the stock splitters", async () => {
  const parts = fc.constantFrom("Ana", "llegó.", "# a", "😀", " ", "  ", "\n", "\n\n", "\n\n\n\n", "\r\n", "\t");
  const kinds = fc.constantFrom(CharacterTextSplitter, RecursiveCharacterTextSplitter, MarkdownTextSplitter);
  const texts = fc.array(parts, { maxLength: 40, size: "max" }).map((all) => all.join(""));
  const property = fc.asyncProperty(
    texts,
    kinds,
    fc.nat(20),
    fc.boolean(),
    async (text, Splitter, chunkOverlap, keepSeparator) => {
      const chunks = await new Splitter({ chunkSize: 60, chunkOverlap, keepSeparator }).splitText(text);
      const found = locateChunks(text, chunks).map(({ start, end }) => text.slice(start, end));
      expect(found.map((one) => one.split(/\s+/))).toEqual(chunks.map((one) => one.split(/\s+/)));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

it("passes a document in another language through, and marks it", async () => {
  const english = "The weather was fine and they went out for a walk.";
  const batch = [english, "Ana llegó tarde. Estaba cansada."].map((pageContent) => new Document({ pageContent }));
  expect(await new ProdropTransformer(await load({ threads: 1 }), { minConfidence: 0 }).invoke(batch)).toMatchObject([
    { pageContent: english, metadata: { prodropSkipped: expect.stringContaining("English") } },
    { pageContent: "Ana llegó tarde. Ana estaba cansada." },
  ]);
});

it("refuses an unknown option when it is made", () => {
  expect(() => new ProdropTransformer(resolver, { lang: "es" })).toThrow(/Unknown option "lang".*splitter/);
});
