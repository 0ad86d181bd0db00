import { expect, it } from "vitest";
import type { Document, Pronoun } from "../../src/core/document.js";
import { writeTerminal } from "../../src/write/terminal/terminal.js";

function show(text: string, pronouns: (Partial<Pronoun> & { text: string })[], several = false): string {
  const phrase = (words: string) => ({
    start: text.indexOf(words),
    end: text.indexOf(words) + words.length,
    text: words,
  });
  const subject = phrase(text.slice(0, text.indexOf(" ")));
  const document: Document = {
    ...{ formatVersion: 1, offsets: "utf16", id: text.slice(0, 7), language: "tr", text, entities: [] },
    sentences: [phrase(text)],
    pronouns: pronouns.map((pronoun) => ({
      ...{ kind: "zero", role: "subject", person: 3, number: "singular", gender: null, entity: 0 },
      ...{ antecedent: { ...subject, head: subject }, confidence: null, alternatives: [] },
      ...phrase(pronoun.text),
      ...pronoun,
    })),
  };
  return writeTerminal(document, { colour: false, several });
}

it("gives each pronoun a line below its sentence", () => {
  const pronouns = [
    { text: "annesini", role: "possessor", confidence: 0.914 },
    { text: "sandım", person: 1, antecedent: null },
  ] as const;
  expect(show("Ayşe annesini\r\n  aradı sandım.", [...pronouns])).toBe(`Ayşe annesini aradı sandım.
  annesini (whose) → Ayşe  [dropped possessor, 91%]
  sandım → (I)  [dropped subject]
`);
});

it("explains the model's choice", () => {
  const candidates = [{ start: 0, end: 3, text: "Ali", probability: 0.8, evidence: ["number=same"] }];
  const shown = show("Ali onu", [{ text: "onu", explanation: { resolver: "neural", candidates, none: 0.2 } }]);
  expect(shown).toContain('\n      80% "Ali": number=same\n      20% none of them\n');
});

it("lets no control character through", () => {
  const shown = show("Al\x1b[2Ji\x9b\u202E gel\x07di", [{ text: "gel\x07di" }], true);
  expect(shown.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202E]/u);
  expect(shown).toContain("gel\uFFFDdi → Al\uFFFD[2Ji");
});
