import { describe, expect, it } from "vitest";
import { formatOfName, formatOfText } from "../../src/read/formats.js";
import { readProse } from "../../src/read/read-prose.js";
import { edited, sentences } from "./prose.js";
import { unit, xliff1, xliff2 } from "./xliff-files.js";

const source1 = (content: string) => xliff1(unit(content));
const source2 = (content: string) => xliff2(`<unit id="u"><segment><source>${content}</source></segment></unit>`);

it("is told by its name or its start", () => {
  expect(formatOfName("job.docx.SDLXLIFF")).toBe("xliff");
  expect(formatOfText(`\uFEFF${xliff2("")}`)).toBe("xliff");
});

describe("what is read", () => {
  it.each([
    ["formatting", source1('<g id="1">E</g>staba <bx id="2"/>mal<ex id="2"/>.')],
    ["native code", source1('<bpt id="1">&lt;b&gt;<sub>Luis</sub></bpt>Estaba<ept id="1">&lt;/b&gt;</ept> mal.')],
    ["a line break", source1('Estaba<x id="1" ctype="lb"/>mal.')],
    ["references and wrapped lines", source1("\r\n  &#69;staba\r\n  mal&#x2E;\r\n")],
    ["CDATA", source1("<![CDATA[Estaba]]> mal.")],
    ["escaped HTML", source1("&lt;p&gt;&lt;b&gt;&amp;#69;&lt;/b&gt;staba mal.&lt;/p&gt;")],
    ["HTML in CDATA", source1('<![CDATA[<p title="Luis">Estaba mal.</p>]]>')],
    ["a comment", source1("Es<!-- Luis -->taba mal.")],
    [
      "the inline elements of 2",
      source2('<pc id="1">E</pc>staba <sc id="2"/><mrk id="m">mal</mrk><ec startRef="2"/>.'),
    ],
    [
      "a prefix",
      source1("Estaba mal.")
        .replace(/<(\/?)(?=[a-z])/g, "<$1x:")
        .replace("xmlns=", "xmlns:x="),
    ],
    ["a sentence in two units", xliff1(unit("Estaba"), unit("mal."))],
    ["what is not to be translated", xliff1(`<group translate="no">${unit("Luis")}</group>`, unit("Estaba mal."))],
    [
      "targets and matches",
      xliff1(unit("Estaba mal.", "<target>Ill.</target><alt-trans><source>Luis</source></alt-trans>")),
    ],
    [
      "a second, segmented copy",
      xliff1(unit("Estaba mal.", '<seg-source><mrk mtype="seg" mid="1">Estaba mal.</mrk></seg-source>')),
    ],
  ])("is the same with %s", async (_, source) => {
    expect(await sentences(source)).toEqual(["Estaba mal ."]);
  });

  it("parts units, and gives a variable a word's place", async () => {
    const source = xliff1(unit("La carta"), unit('<x id="1" equiv-text="{name}"/> llegó.'));
    expect(await sentences(source)).toEqual(["La carta", "□ llegó ."]);
  });
});

describe("an edit", () => {
  it("is escaped, and leaves the target alone", async () => {
    const source = xliff1(unit("Cerró.", "<target>Cerró.</target>"));
    expect(await edited(source, undefined, "Cerró", "H&M cerró")).toBe(source.replace("Cerró", "H&amp;M cerró"));
  });

  it("is made in both copies of a segmented text", async () => {
    const segmented = '<mrk mtype="seg" mid="1">Llegó.</mrk> <mrk mtype="seg" mid="2">Comió.</mrk>';
    const source = xliff1(unit("Llegó. Comió.", `<seg-source>${segmented}</seg-source>`));
    const { text, map } = await readProse(source);
    const splices = map.place({ start: text.indexOf("Comió"), end: text.indexOf("omió"), replacement: "Ana c" });
    expect(splices?.map(({ start }) => start)).toEqual([source.indexOf("Comió"), source.lastIndexOf("Comió")]);
  });

  it("is refused in protected text, and where CDATA cannot hold it", async () => {
    expect(await edited(source1('<mrk mtype="protected">Cerró</mrk>.'), "xliff", "Cerró", "Ana cerró")).toBeUndefined();
    expect(await edited(source1("<![CDATA[Cerró.]]>"), "xliff", "Cerró", "]]> cerró")).toBeUndefined();
  });
});

it.each([
  ["a file that is cut short", source1("Llegó.").split("</source>")[0], /^job.xlf:4: This <source> is never closed/],
  ["an open element", source1('<g id="1">Llegó.'), /^job.xlf:4: This <g> is never closed/],
  ["other XML", "<tmx/>", /^job.xlf:1: This is no XLIFF file/],
])("refuses %s", async (_, source, message) => {
  await expect(readProse(source, "xliff", "job.xlf")).rejects.toThrow(message);
});
