import { expect, it } from "vitest";
import { edited, sentences, speakers } from "./prose.js";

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
])("reads SRT across cues %s", async (_, source) => {
  expect(await sentences(source, "srt")).toEqual(["Ana llegó a Madrid en 1999", "- ¿ Vino ?", "- Sí ."]);
});

it("passes over WebVTT's header, notes, styles, identifiers and settings", async () => {
  const source = `WEBVTT - Prueba\nKind: captions\n\nSTYLE\n::cue { color: red }\n\nintro\n00:01.000 --> 00:02.000 line:0
<v Luis>Ana&nbsp;llegó\n\nNOTE Revisar\nesto\n\n00:02.000 --> 00:03.000\n<00:02.500><c.x>tarde</c>.\n`;
  expect(await sentences(source, "vtt")).toEqual(["Ana llegó tarde ."]);
});

it.each([
  ["Ana llegó.\n", /file:1: This is no SRT cue.*--from text/],
  ["1\n00:00:01,000 -> 00:00:02,000\nHola\n", /file:2: Cannot read this cue's times/],
])("refuses %j", (source, message) => expect(sentences(source, "srt")).rejects.toThrow(message));

/** WebVTT with a second for each cue. */
const vtt = (...cues: string[]) =>
  `WEBVTT\n\n${cues.map((cue, at) => `00:0${at}.000 --> 00:0${at + 1}.000\n${cue}\n`).join("\n")}`;

it.each([
  ["character references", ["In&eacute;s &#x76;io a Ay&#351;e&apos;yi &amp;c"], ["Inés vio a Ayşe'yi & c"]],
  ["two voices on a line", ["<v Eva>Vete</v> <v.loud Juan Gil>Me quedo"], ["Vete", "Me quedo"]],
  ["a change of speaker in captions", ["ya voy &gt;&gt; no", "&gt;&gt; espera"], ["ya voy", "no", "espera"]],
  ["dots between cues", ["Se fue a...", "...Lima ayer."], ["Se fue a Lima ayer ."]],
  ["dots that end a cue", ["Dijo que…", "volvería."], ["Dijo que volvería ."]],
  ["dots that end a sentence", ["No sé...", "Vete."], ["No sé ...", "Vete ."]],
  ["dashes between cues", ["Dijo que -", "- volvería."], ["Dijo que volvería ."]],
  ["an interruption", ["Dijo que--", "- Calla."], ["Dijo que --", "- Calla ."]],
  ["a dialogue in lower case", ["hola", "- ven\n- voy"], ["hola", "- ven", "- voy"]],
  ["notes", ["(en voz baja) Vino (y no solo) ayer. (ríe)", "[ruido\nde pasos]"], ["Vino ( y no solo ) ayer ."]],
  ["override codes", [String.raw`{y:i}Eva\Nvino\hayer.{/i}`], ["Eva vino ayer ."]],
  ["a word that is said twice", ["No.", "No."], ["No .", "No ."]],
])("reads %s", async (_, cues, expected) => expect(await sentences(vtt(...cues))).toEqual(expected));

it("gives each turn its speaker, across the cues of a sentence", async () => {
  const source = vtt("<v Eva>Vete.\n<v Gil &amp; Cía>No.", "SR. RUIZ:\nLa casa que", "compré.", "Llueve.");
  expect(await speakers(source)).toEqual(["Eva: Vete.", "Gil & Cía: No.", "SR. RUIZ: La casa que compré."]);
});

it("reads a rolling line once, and changes it wherever it is shown", async () => {
  const rolling = (verb: string) =>
    vtt(" \nEva<00:00.500><c> vino.</c>", "Eva vino.\n ", `Eva vino.\n${verb}<c> sola.</c>`, `${verb} sola.\nFin.`);
  expect(await sentences(rolling("Cenó"))).toEqual(["Eva vino .", "Cenó sola .", "Fin ."]);
  expect(await sentences(vtt("Ya llegó", "Ya\u00A0llego\u0301\nEva."))).toEqual(["Ya llegó Eva ."]);
  expect(await edited(rolling("Cenó"), "vtt", "Cenó", "Eva cenó")).toBe(rolling("Eva cenó"));
});

it("escapes a name for WebVTT, and changes nothing across two cues", async () => {
  expect(await edited(vtt("Cerr&oacute;."), "vtt", "Cerró", "H&M cerró")).toBe(vtt("H&amp;M cerr&oacute;."));
  expect(await edited(vtt("Vio su", "casa."), "vtt", "su casa", "lo")).toBeUndefined();
});

const ASS = String.raw`[Script Info]
Title: Llegó tarde

[V4+ Styles]
Format: Name, Fontname
Style: Default,Arial

[Events]
Format: Marked, Start, End, Style, Name, Text
Comment: 0,0:00:00.00,0:00:01.00,Default,,Revisar esto.
Dialogue: 0,0:00:01.00,0:00:02.00,Default,Eva,{\i1}Sí, vine{nota}\Nayer
Dialogue: 1,0:00:01.00,0:00:02.00,Default,Eva,{\blur2}Sí, vine\Nayer
Dialogue: 0,0:00:02.00,0:00:03.00,Default,,{\p1}m 0 0 l 9 9{\p0}
Dialogue: 0,0:00:02.00,0:00:03.00,Default,Juan,Yo no.
`;

it("reads the dialogue of ASS by its own order of fields, and a line in two layers once", async () => {
  expect(await speakers(ASS)).toEqual(["Eva: Sí, vine ayer", "Juan: Yo no."]);
  expect(await sentences(ASS.replaceAll("\n", "\r\n"))).toEqual(["Sí , vine ayer", "Yo no ."]);
});

it.each([
  ["Eva vino.", /file:1: This is no ASS/],
  [ASS.replace("0:00:03.00,Default,Juan,", ""), /file:14: Cannot read this event/],
])("refuses broken ASS (%#)", (source, message) => expect(sentences(source, "ass")).rejects.toThrow(message));
