import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { segment } from "../../../src/analyse/segment/segment.js";
import type { Language } from "../../../src/core/syntax.js";
import { LANGUAGES } from "../../../src/languages/registry.js";

const SEEDED = { seed: 1978, numRuns: 300 };
const language = fc.constantFrom(...LANGUAGES);

const FRAGMENTS = [
  ..."Ana llegó Sr. Ayşe'nin İ ı 2. 3,5 EE.UU. dedi dijo a.b@c.es http://a.es 👨‍👩‍👧 𝒜".split(" "),
  ...'.,;:!?¿¡…—-"«»()#*  \n\n\r\t\u00A0\u00AD\u200B\u200D\uFEFF\u0301\u0000\uD83D',
];
const anyText = fc.oneof(
  fc.string({ unit: fc.constantFrom(...FRAGMENTS), maxLength: 80, size: "max" }),
  fc.string({ unit: "binary", maxLength: 80 }),
);

describe("any text", () => {
  // Stars count as invisible, because a pair of them is Markdown.
  const visible = (text: string) => text.replace(/[\s\p{Cc}\p{Cf}*]/gu, "");

  it("has each visible character in exactly one token, whose form is its text", () => {
    const property = fc.property(anyText, language, (text, language) => {
      let end = 0;
      for (const sentence of segment(text, language)) {
        expect([sentence.start, sentence.end]).toEqual([sentence.tokens[0]?.start, sentence.tokens.at(-1)?.end]);
        for (const token of sentence.tokens) {
          expect(token.start).toBeGreaterThanOrEqual(end);
          expect(token.form).toMatch(/^\S+$/);
          expect(visible(text.slice(end, token.start))).toBe("");
          expect(visible(token.form)).toBe(visible(text.slice(token.start, token.end)).normalize("NFC"));
          end = token.end;
        }
      }
      expect(visible(text.slice(end))).toBe("");
    });
    fc.assert(property, SEEDED);
  });
});

const SENTENCES: Record<Language, string[]> = {
  es: [
    "El Sr. Á. Núñez vio a María José en Cádiz.",
    "—¿Vienes mañana con Íñigo? —preguntó Ángela.",
    'Dijo: "No sé qué pasó en EE. UU. en 1998".',
    "Pagó 1.200,50 euros (¡qué caro!) por el cuadro de O'Keeffe.",
    "Él calló...",
  ],
  tr: [
    "Ayşe'nin annesi İstanbul'dan döndü.",
    '"Geliyor musun?" diye sordu Doç. Dr. Çağrı Öztürk.',
    "Şükrü 2. Dünya Savaşı'nda doğmuş, 19. yüzyılı hiç görmemiş.",
    'Öğretmen "Çalıkuşu"nu okuttu!',
  ],
};

const prose = language.chain((language) => {
  const paragraph = fc.array(fc.constantFrom(...SENTENCES[language]), { minLength: 1, maxLength: 5 });
  const paragraphs = fc.array(paragraph, { minLength: 3, maxLength: 6 });
  return paragraphs.map((all) => ({ language, text: all.map((sentences) => sentences.join(" ")).join("\n\n") }));
});

const wrap = (text: string, width: number) => text.replace(new RegExp(`(.{1,${width}})(?: |$)(\\n*)`, "gm"), "$1\n$2");

const SAVED_AS: Record<string, (text: string, width: number) => string> = {
  "a byte-order mark": (text) => `\uFEFF${text}`,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "decomposed accents": (text) => text.normalize("NFD"),
  "non-breaking spaces": (text) => text.replaceAll(" ", "\u00A0"),
  "soft hyphens": (text) => text.replace(/[aeı]/g, "$&\u00AD"),
  "curly quotes": (text) => text.replace(/"(.*?)"/g, "“$1”").replaceAll("'", "’"),
  "hard wrapping": wrap,
  "hard wrapping, CRLF and decomposed accents": (text, width) =>
    wrap(text, width).replaceAll("\n", "\r\n").normalize("NFD"),
};

it.each(Object.entries(SAVED_AS))("gives the same tokens and sentences with %s", (_, save) => {
  const shape = (text: string, language: Language) =>
    segment(text, language).map(({ tokens }) =>
      tokens.map(({ form }) => form.replace(/[“”]/g, '"').replaceAll("’", "'")).join(" "),
    );
  const property = fc.property(prose, fc.integer({ min: 30, max: 100 }), ({ text, language }, width) => {
    expect(shape(save(text, width), language)).toEqual(shape(text, language));
  });
  fc.assert(property, SEEDED);
});
