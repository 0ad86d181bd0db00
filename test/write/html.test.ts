import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { Document, Pronoun } from "../../src/core/document.js";
import { castOf } from "../../src/write/html/cast.js";
import { HTML_FRAME, writeHtml } from "../../src/write/html/html.js";
import { html } from "../../src/write/html/markup.js";
import { renderText } from "../../src/write/html/text.js";
import { folderWith, jsonLines, start } from "../cli/spawn.js";
import { sample } from "./html-sample.js";

const marked = (document: Document) => renderText(document, castOf(document)).source;
const plain = (markup: string) =>
  markup.replace(/<[^>]*>/g, "").replace(/&#(\d+);/g, (_, code) => String.fromCharCode(Number(code)));

test("a zero stands before its verb's negation and clitics, under its entity's name", () => {
  const shown = marked(sample()).replace(/<span class="zero"[^>]*data-label="(.*?)">/g, "[$1] ");
  expect(plain(shown)).toBe("Ana llegó. [Ana] No lo vio. Pedro cantaba.");
});

test("a doubtful link says so", () => {
  expect(marked(sample("Ana", 0.3))).toContain('data-label="Ana?"');
});

test("the English form stands in the text", () => {
  const document = sample();
  const pronouns = document.pronouns.map((one, at): Pronoun => ({ ...one, english: at === 0 ? "him" : "unknown" }));
  expect(marked({ ...document, pronouns }).match(/data-english="\w+"/g)).toEqual(['data-english="him"']);
});

test("an entity keeps its colour when the one before it loses its pronoun", () => {
  const [document, hues] = [sample(), new Map<string, number>()];
  const [, [id, { attributes }]] = castOf(document, hues);
  const pronouns = document.pronouns.filter(({ entity }) => entity === id);
  expect(castOf({ ...document, pronouns }, hues).get(id)?.attributes).toEqual(attributes);
});

test("each entity's mentions share a colour of their own", () => {
  const hues = [...marked(sample()).matchAll(/data-hue="(\d)"/g)].map(([, hue]) => hue);
  const [ana, zero, lo, pedro] = hues;
  expect([zero, lo]).toEqual([ana, pedro]);
  expect(ana).not.toBe(pedro);
});

test("the text comes through whole and every pronoun once, however the spans overlap", () => {
  const document = sample();
  const span = fc.tuple(fc.nat(20), fc.nat(10)).map(([start, length]) => ({ start, end: start + length }));
  const pronoun = fc
    .tuple(fc.constantFrom(...document.pronouns), span)
    .map(([one, at]): Pronoun => ({ ...one, ...at }));
  fc.assert(
    fc.property(fc.array(pronoun), fc.string({ minLength: 40, maxLength: 50 }), (pronouns, text) => {
      const markup = marked({ ...document, text, pronouns });
      expect(plain(markup)).toBe(text);
      expect(markup.split("data-pronoun=").length - 1).toBe(pronouns.length);
      expect(markup.split("<span").length).toBe(markup.split("</span>").length);
    }),
  );
});

test("users' text stays text in the reading, the cards and the heading", () => {
  const hostile = "<img>'&amp;\"";
  const written = writeHtml({ ...sample(hostile), id: hostile });
  expect(written).not.toMatch(/<img|&amp;/);
  expect(written).toContain("&#60;img&#62;&#39;&#38;amp;&#34;");
  expect(html`${"a\0b\uD800\n😀"}`.source).toBe("a\uFFFDb\uFFFD\n😀");
});

test("the command writes one file for all documents, and it refers to nothing outside", async () => {
  const records = ["a", "b"].map((id) => ({ id, text: "Ana llegó tarde. Estaba cansada." }));
  const cwd = folderWith({ "in.jsonl": jsonLines(records) });
  const args = ["resolve", "in.jsonl", "-o", "out.html", "-j", "1", "--resolver", "hobbs", "--explain"];
  expect(await start("../../src/cli/main.ts", args, { cwd }).finished).toMatchObject({ status: 0 });
  const file = readFileSync(join(cwd, "out.html"), "utf8");
  expect(file.startsWith(HTML_FRAME.before) && file.endsWith(HTML_FRAME.after)).toBe(true);
  expect(file.match(/<h2>.*?<\/h2>/g)).toEqual(["<h2>a</h2>", "<h2>b</h2>"]);
  expect(file).toContain('class="tree"');
  expect(file).not.toMatch(/\b(src|href)=|url\(|@import/);
});
