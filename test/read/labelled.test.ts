import { expect, test } from "vitest";
import { readInlineLabels } from "../../src/read/inline-labels.js";
import { readLabelled } from "../../src/read/labelled.js";

const INLINE = "=== a\n😀 [Ayşe|e1] [annesini|e2 p3=e1] aradı [1].\n\n=== b\n[Bunu|x pro] [duydum|s1=x].\n";

test("inline labels become offsets into the bare text", () => {
  const [a, b] = readInlineLabels(INLINE);
  expect(a).toEqual({
    id: "a",
    text: "😀 Ayşe annesini aradı [1].",
    mentions: [
      { start: 3, end: 7, text: "Ayşe", pronoun: false, entity: "e1" },
      { start: 8, end: 16, text: "annesini", pronoun: false, entity: "e2" },
    ],
    zeros: [{ start: 8, end: 16, text: "annesini", role: "possessor", person: 3, entity: "e1" }],
  });
  expect(b).toMatchObject({ mentions: [{ pronoun: true, entity: null }], zeros: [{ person: 1, entity: null }] });
});

test("a text without a header is one document", () => {
  expect(readInlineLabels(" [Ana|e1] llegó.\n")).toMatchObject([{ text: "Ana llegó.", mentions: [{ start: 0 }] }]);
});

test("both forms read alike, with a byte order mark and CRLF too", () => {
  const documents = readInlineLabels(INLINE);
  const lines = documents.map((document) => JSON.stringify(document));
  expect(readLabelled(`\uFEFF${lines.join("\r\n\r\n")}`, { file: "a" })).toEqual(documents);
  expect(readInlineLabels(`\uFEFF${INLINE.replaceAll("\n", "\r\n")}`)).toEqual(documents);
});

test.each([
  ["=== a\nYa.\n[Ana|e] llegó.", /^a.txt:3: Cannot read the tag "e"/],
  ["[la|pro] vio", /^a.txt:1: Cannot read the tag "pro"/],
  ["Ya.\n[[su|e1 pro] casa|e2]", /^a.txt:2: The tag e2 is in no label/],
  ["[Ana|e1 llegó.", /^a.txt:1: The tag e1 is in no label/],
])("a broken label is reported with its line: %j", (source, message) => {
  expect(() => readInlineLabels(source, { file: "a.txt" })).toThrow(message);
});

const withZero = (zero: object) => JSON.stringify({ text: "Vino.", mentions: [], zeros: [zero] });
const zero = { start: 0, end: 4, role: "subject", person: 3, entity: null };

test.each([
  ["{", /is not JSON/],
  ["null", /needs "text"/],
  ['{"id": "a", "text": "Vino."}', /"mentions" and "zeros"/],
  [withZero({ ...zero, end: 9 }), /zeros\[0\] needs "start" and "end"/],
  [withZero({ ...zero, text: "ino." }), /its offsets give "Vino"/],
  [withZero({ ...zero, person: "3" }), /needs "person"/],
])("a broken record is reported with its line: %s", (line, message) => {
  expect(() => readLabelled(`\n${line}`, { file: "a.jsonl" })).toThrow(new RegExp(`^a.jsonl:2: .*${message.source}`));
});
