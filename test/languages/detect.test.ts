import { describe, expect, it } from "vitest";
import { detectLanguage } from "../../src/languages/detect.js";
import { withoutDiacritics } from "../../src/languages/letters.js";

const TEXTS = {
  es: [
    "Pedro vio a Ana en el parque. Estaba muy guapa.",
    "Llegó muy tarde.",
    "Compramos pan fresco.",
    "Dáselo mañana.",
    "Llueve.",
    "Ana duerme tranquila.",
    "Ayşe llegó con Ömer.",
    "Me gusta The Dark Side of the Moon, pero no lo tengo en casa.",
    "Mira esto: https://example.com/what-is-the-best-of-the-web",
  ],
  tr: [
    "Ayşe dün annesini aradı. Onu çok özlediğini söyledi.",
    "Ali eve gitti.",
    "Kitabını masaya koydu.",
    "Geliyorum.",
    "Pedro eve geldi.",
    "O da geldi.",
    "On tane elma aldım.",
    "New York Times'ta okudum.",
  ],
};

describe.each(Object.entries(TEXTS))("%s", (language, texts) => {
  it.each(texts)("%s", (text) => {
    const typed = [text, text.normalize("NFD"), withoutDiacritics(text), text.toLocaleUpperCase(language)];
    expect(typed.map(detectLanguage)).toEqual(typed.map(() => language));
  });
});

it.each([
  ["John saw Mary.", "English"],
  ["The dog barked because it was hungry.", "English"],
  ["Pierre a vu Anne dans le parc. Elle était très belle.", "French"],
  ["Pedro viu a Ana no parque. Ela estava muito bonita.", "Portuguese"],
  ["Pietro ha visto Anna nel parco. Era molto bella.", "Italian"],
  ["En Pere va veure l'Anna al parc. Estava molt maca i no li va dir res.", "Catalan"],
  ["Peter sah Anna im Park. Sie war sehr schön.", "German"],
  ["Mən dünən anamı gördüm və ona məktub yazdım.", "Azerbaijani"],
  ["Nərmin evə gəldi. Çox yorğun idi.", "Azerbaijani"],
  ["O bizim qonşumuzdur. Onun bir oğlu var.", "Azerbaijani"],
  ["Kitabı oxudu. Sonra yatdı.", "Azerbaijani"],
  ["Пётр увидел Анну в парке.", "neither"],
  ["彼は公園でアナを見た。", "neither"],
  ["Piotr zobaczył Annę w parku. Była bardzo ładna.", "neither"],
])("refuses %s", (text, name) => {
  const refusal = { code: "unsupported-language", message: expect.stringContaining(name) };
  expect(() => detectLanguage(text)).toThrow(expect.objectContaining(refusal));
});

it.each(["", " \n", "12 + 30 = 42", "🙂🙂", "\uFEFF"])("does not fail on %j, which has no letters", (text) => {
  expect(detectLanguage(text)).toBe("es");
});

it("lets a Turkish text name an Azerbaijani", () => expect(detectLanguage("Dün Əliyev ile görüştü.")).toBe("tr"));

it("looks past a preface in another language", () => {
  const preface = "This book is for the use of anyone, and it may be copied. ".repeat(30);
  expect(detectLanguage(preface + "Ayşe dün annesini aradı. ".repeat(2000))).toBe("tr");
});
