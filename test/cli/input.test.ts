import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { peek, splitAtLineFeeds } from "../../src/cli/input.js";
import { decode } from "../../src/read/bytes.js";
import { readRecord } from "../../src/read/records/record.js";
import { folderWith } from "./spawn.js";

describe("decoding", () => {
  it.each([
    ["windows-1252", [0x97, 0x93, 0xf1, 0x94], "—“ñ”"],
    ["windows-1254", [0xdd, 0xfe, 0xfd], "İşı"],
    ["utf-16le", [0xff, 0xfe, 0x5f, 0x01], "ş"],
  ])("reads %s", (encoding, bytes, text) => expect(decode(Buffer.from(bytes), "a", { encoding })).toBe(text));

  it.each([
    ["Latin-1", Buffer.from("año", "latin1")],
    ["UTF-16 without a byte-order mark", Buffer.from("casa", "utf16le")],
    ["a cut character", Buffer.from("ş").subarray(0, 1)],
  ])("names --encoding for %s", (_, bytes) => expect(() => decode(bytes, "a.txt", {})).toThrow(/^a.txt: .*--encoding/));

  it.each(["utf-8", "utf-16le"] as const)("finds the lines of %s across reads", async (encoding) => {
    // In UTF-16, the bytes of the last two letters hold those of a line feed.
    const lines = [`${"ş".repeat(70_000)}\r\n`, "\n", "\u0A05\u0100"];
    const file = join(folderWith({ a: Buffer.from(lines.join(""), encoding) }), "a");
    const read: string[] = [];
    for await (const bytes of splitAtLineFeeds((await peek(file)).chunks, encoding))
      read.push(decode(bytes, "a", { encoding }));
    expect(read).toEqual(lines);
  });
});

describe("a JSON Lines record", () => {
  const read = (line: string) => readRecord(line, { file: "a.jsonl", line: 7 });

  it("keeps its other fields, and the digits of long numbers", () => {
    expect(read('{"id": 12345678901234567890, "text": "a: 12345678901234567890", "n": [1.5]}')).toEqual({
      id: "12345678901234567890",
      text: "a: 12345678901234567890",
      meta: { n: [1.5] },
    });
  });

  it.each([
    ['[{"text": "a"}]', /JSON array/],
    ['{"text": "a"}\r{"text": "b"}', /CR alone/],
    [`{"text": "", "x": ${"[".repeat(100_000)}${"]".repeat(100_000)}}`, /nested too deeply/],
  ])("has the cause of its fault named (%#)", (line, cause) => expect(() => read(line)).toThrow(cause));

  it.each(["{", "[]", "null", '"hola"', '{"text": 5}', '{"id": [], "text": ""}'])("is refused by line: %s", (line) => {
    expect(() => read(line)).toThrow(/^a.jsonl:7: /);
  });
});
