import { expect, it } from "vitest";
import { segment } from "../../src/analyse/segment/segment.js";
import { speechOf } from "../../src/read/subtitles.js";

function sentences(source: string, format: "srt" | "vtt"): string[] {
  const speech = speechOf(source, format, "film");
  expect(speech.length).toBe(source.length);
  return segment(speech, "es").map(({ tokens }) => tokens.map(({ start, end }) => source.slice(start, end)).join(" "));
}

const SRT = `1
00:00:01,000 --> 00:00:02,000
{\\an8}<i>Ana llegó a</i>

2
00:00:02,100 --> 00:00:03,000
Madrid en
1999

3
00:00:09,000 --> 00:00:10,000
[RISAS]
- JUAN: ¿Vino?
- <font color="red">Sí</font>.
`;

it.each([
  ["as it is", SRT],
  ["with a byte-order mark and CRLF", `\uFEFF${SRT.replaceAll("\n", "\r\n")}\r\n\r\n`],
  ["with CR alone", SRT.replaceAll("\n", "\r")],
  ["without empty lines", SRT.replaceAll("\n\n", "\n")],
  ["with an empty line inside a cue", SRT.replace("Madrid", "\nMadrid")],
])("reads SRT across cues %s", (_, source) => {
  expect(sentences(source, "srt")).toEqual(["Ana llegó a Madrid en 1999", "- ¿ Vino ?", "- Sí ."]);
});

it("passes over WebVTT's header, notes, styles, identifiers and settings", () => {
  const source = `WEBVTT - Prueba\nKind: captions\n\nSTYLE\n::cue { color: red }\n\nintro\n00:01.000 --> 00:02.000 line:0
<v Luis>Ana&nbsp;llegó\n\nNOTE Revisar\nesto\n\n00:02.000 --> 00:03.000\n<00:02.500><c.x>tarde</c>.\n`;
  expect(sentences(source, "vtt")).toEqual(["Ana llegó tarde ."]);
});

it.each([
  ["Ana llegó.\n", /film:1: This is no SRT cue.*--from text/],
  ["1\n00:00:01,000 -> 00:00:02,000\nHola\n", /film:2: Cannot read this cue's times/],
])("refuses %j", (source, message) => expect(() => speechOf(source, "srt", "film")).toThrow(message));
