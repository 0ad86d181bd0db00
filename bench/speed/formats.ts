// A text as a file of each format that holds one document.
import type { ProseFormatName } from "../../src/read/formats.js";
import { paragraph, run, wordFile } from "../../test/read/word-file.js";

const paragraphsOf = (text: string) => text.split(/\s*\n\s*/).filter(Boolean);
const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const each = (text: string, write: (markup: string, index: number) => string) =>
  paragraphsOf(escaped(text)).map(write).join("\n");

/** A cue of up to twelve words every three seconds. */
function cues(text: string, write: (words: string, start: string, end: string, index: number) => string): string {
  const clock = (seconds: number) => new Date(seconds * 1000).toISOString().slice(11, 19);
  const lines = paragraphsOf(text).flatMap((one) => one.match(/\S+(?:\s+\S+){0,11}/g) ?? []);
  return lines.map((words, index) => write(words, clock(3 * index), clock(3 * index + 3), index + 1)).join("\n");
}

const ASS_HEADER = "[Script Info]\n\n[Events]\nFormat: Layer, Start, End, Style, Name, Text\n";
const XLIFF_HEADER = '<xliff version="1.2"><file source-language="es" target-language="en"><body>';

export const AS_FILE = {
  markdown: (text) =>
    paragraphsOf(text)
      .join("\n\n")
      .replace(/ (\p{Lu}\p{Ll}+) /gu, " *$1* "),
  html: (text) => `<!doctype html><body>${each(text, (markup) => `<p>${markup}</p>`)}</body>`,
  srt: (text) => cues(text, (words, start, end, number) => `${number}\n${start},000 --> ${end},000\n${words}\n`),
  vtt: (text) => `WEBVTT\n\n${cues(text, (words, start, end) => `${start}.000 --> ${end}.000\n${words}\n`)}`,
  ass: (text) => ASS_HEADER + cues(text, (words, start, end) => `Dialogue: 0,${start}.00,${end}.00,Default,,${words}`),
  xliff: (text) =>
    `${XLIFF_HEADER}${each(text, (markup, id) => `<trans-unit id="${id}"><source>${markup}</source></trans-unit>`)}</body></file></xliff>`,
  docx: (text) => wordFile(each(text, (markup) => paragraph(run(markup)))),
} satisfies Record<Exclude<ProseFormatName, "text">, (text: string) => string | Uint8Array>;

/** A record of 150 words each. */
const records = (text: string) => text.match(/(?:\S+\s*){1,150}/g) ?? [];

export const AS_RECORDS = {
  jsonl: (text: string) =>
    records(text)
      .map((one) => `${JSON.stringify({ text: one })}\n`)
      .join(""),
  csv: (text: string) =>
    `id,text\n${records(text)
      .map((one, id) => `${id},"${one.replaceAll('"', '""')}"\n`)
      .join("")}`,
};
