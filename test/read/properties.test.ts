// Documents are built from parts, so that the test knows what is prose without asking the reader.
import fc from "fast-check";
import { afterAll, expect, it } from "vitest";
import { applySplices, type Splice } from "../../src/core/edits.js";
import { load } from "../../src/index.js";
import type { ProseFormatName } from "../../src/read/formats.js";
import { readProse } from "../../src/read/read-prose.js";

const SEED = 1889;
/** It would be rewritten if it were read. */
const BAIT = "Luis llegó tarde. Estaba cansado.";

/** In a template, `«…»` is prose, `¶` is a paragraph, `@` is the bait and `№` is a cue's second. */
interface Grammar {
  readonly start: readonly string[];
  readonly end?: string;
  readonly blocks: readonly string[];
  readonly verbs: readonly string[];
  readonly asides: readonly string[];
}

const PRINT = { verbs: ["«Estaba»", "«Es»-\n«taba»", "«Es»\u00AD\n«taba»"], asides: ["", "[1]", "[nota 2]"] };
const CODE = ["```js\n@\n```\n\n", "~~~ txt\n@\n\n@\n~~~\n\n", '    print("@")\n\n', "<!-- @ -->\n\n"];
const FRONT = ["", "\uFEFF", "---\ntitle: @\n---\n"];
const SPEECH = {
  verbs: ["«Estaba»", "<i>«Estaba»</i>", "{\\b1}«E»{\\b0}«staba»", "«Est&#97;ba»"],
  asides: ["", "« »[@]", "{@}", "« »(RÍE)"],
};

const GRAMMARS: Record<Exclude<ProseFormatName, "docx">, Grammar> = {
  text: { ...PRINT, start: FRONT, blocks: ["¶\n\n", "¶\n\n", ...CODE], asides: [...PRINT.asides, "« »`@`« Sí.»"] },
  markdown: {
    start: FRONT,
    blocks: [
      "¶\n\n",
      "> ¶\n\n",
      "# «Vida»\n\n    @\n\n",
      "- ¶\n\n«Fin.»\n\n",
      '[a]: b "@"\n\n',
      "<pre>\n@\n</pre>\n\n",
      ...CODE,
    ],
    verbs: [...PRINT.verbs, "**«Estaba»**", '[«Estaba»](a "@")', '<b title="@">«Estaba»</b>', "«&#69;staba»"],
    asides: [...PRINT.asides, "[^a]", "« »![@](a)", "« »`@`« Sí.»", "« »<code>@</code>« Sí.»"],
  },
  html: {
    start: ["", "<!doctype html><title>@</title>"],
    blocks: ["<p>¶</p>\n", '<li title="@">¶', "<script>'<p>@'</script>", "<pre>@</pre>", "<textarea>@</textarea>"],
    verbs: ["«Estaba»", "<b>«E»</b>«staba»", "<a href='>@'>«Estaba»</a>", "«&#69;staba»", "«Es»<!-- @ -->«taba»"],
    asides: ["", "<sup>[1]</sup>", '<img alt="@">', "<!-- @ -->", "</i>", "« »<code>@</code>« Sí.»"],
  },
  srt: { ...SPEECH, start: ["", "\uFEFF"], blocks: ["1\n00:00:№,000 --> 00:00:№,900\n¶\n\n"] },
  vtt: {
    ...SPEECH,
    start: ["WEBVTT - @\n\n"],
    blocks: ["00:№.000 --> 00:№.900\n¶\n\n", "@\n00:№.000 --> 00:№.900 line:0\n<v Luis>¶\n\n", "NOTE @\n\n"],
  },
  xliff: {
    start: ['<xliff version="1.2"><file original="@"><body>'],
    end: "</body></file></xliff>",
    blocks: [
      '<trans-unit id="@"><source>¶</source><target>@</target><note>@</note></trans-unit>\n',
      '<unit id="a"><segment><source>¶</source></segment></unit>',
      '<trans-unit translate="no"><source>@</source></trans-unit>',
    ],
    verbs: ["«Estaba»", '<g id="@">«E»</g>«staba»', "«&#69;staba»", "<![CDATA[«Estaba»]]>", "&lt;b&gt;«Estaba»"],
    asides: ["", "<!-- @ -->", '<bpt id="1">@</bpt>', '« »<ph id="1">@</ph>« Sí.»'],
  },
  ass: {
    ...SPEECH,
    start: ["[Script Info]\nTitle: @\n[Events]\n"],
    blocks: ["Dialogue: 0,0:00:№.00,0:00:№.90,A,Luis,0,0,0,@,¶\n", "Comment: 0,0:00:№.00,0:00:№.90,A,,0,0,0,,@\n"],
  },
};

function documents({ start, end = "", blocks, verbs, asides }: Grammar) {
  const oneOf = (values: readonly string[]) => fc.constantFrom(...values);
  const block = fc
    .tuple(oneOf(blocks), oneOf(asides), oneOf(verbs), oneOf(asides))
    .map(([frame, aside, verb, last]) => frame.replace("¶", `«Ana llegó tarde.»${aside}« »${verb}« cansada.»${last}`));
  return fc.tuple(oneOf(start), fc.array(block, { minLength: 1, maxLength: 5 }), oneOf(["\n", "\r\n"])).map((parts) => {
    const template = parts[0] + parts[1].map((one, at) => one.replaceAll("№", `${10 + at}`)).join("") + end;
    const stretches = template.replaceAll("@", BAIT).replaceAll("\n", parts[2]).split(/[«»]/);
    const isProse = stretches.flatMap((text, at) => Array<boolean>(text.length).fill(at % 2 === 1));
    return { source: stretches.join(""), isProse };
  });
}

const liesInProse = ({ start, end }: Splice, isProse: readonly boolean[]) =>
  start === end ? isProse[start] || isProse[start - 1] : isProse.slice(start, end).every(Boolean);

const resolver = await load({ threads: 1 });
afterAll(() => resolver.dispose());
const formats = Object.entries(GRAMMARS) as [ProseFormatName, Grammar][];

it.each(formats)("%s: whatever change is asked of the prose, no markup changes", async (from, grammar) => {
  const change = fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom("Eva ", " Eva", ""));
  let made = 0;
  const property = fc.asyncProperty(documents(grammar), fc.array(change), async ({ source, isProse }, changes) => {
    const { text, map } = await readProse(source, from);
    expect(text).not.toContain("Luis");
    for (const [place, length, replacement] of changes) {
      const start = place % (text.length + 1);
      const end = Math.min(start + length, text.length);
      // Plain text's line breaks are part of its prose, though not of the templates'.
      if (from === "text" && /[\r\n\uFEFF]/.test(text.slice(Math.max(0, start - 1), end + 1))) continue;
      for (const splice of map.place({ start, end, replacement }) ?? []) {
        expect(liesInProse(splice, isProse), JSON.stringify(splice)).toBe(true);
        made++;
      }
    }
  });
  await fc.assert(property, { seed: SEED, numRuns: 500 });
  expect(made).toBeGreaterThan(200);
});

it.each(formats)(
  "%s: no edit of `rewrite` falls outside prose",
  async (from, grammar) => {
    let made = 0;
    const property = fc.asyncProperty(documents(grammar), async ({ source, isProse }) => {
      const { text, edits } = await resolver.rewrite(source, { from, language: "es", minConfidence: 0 });
      expect(edits.filter((edit) => !liesInProse(edit, isProse))).toEqual([]);
      expect(text).toBe(applySplices(source, edits));
      expect(text.split(BAIT)).toHaveLength(source.split(BAIT).length);
      made += edits.length;
    });
    await fc.assert(property, { seed: SEED, numRuns: 25 });
    expect(made).toBeGreaterThan(10);
  },
  120_000,
);
