import { describe, expect, it } from "vitest";
import { readProse } from "../../src/read/read-prose.js";
import { edited, sentences } from "./prose.js";

describe("Markdown", () => {
  it.each([
    ["front matter", "+++\na = 1\n+++\nVino.", ["Vino ."]],
    ["headings", "\uFEFF# Uno #\nDos\n===\nTres", ["Uno", "Dos", "Tres"]],
    ["lists and quotations", "> Eva\n> Gil vino\n\n1. Cenó\n   - [x] Fin", ["Eva Gil vino", "Cenó", "Fin"]],
    ["code in a list", "- Vino\n\n      uno\n\n  ```\n  dos\n  ```", ["Vino"]],
    ["links", '[Eva](a "b") vio ![c](d)a [Gil][e] en <http://f.es>.\n\n[e]: g "h"', ["Eva vio a Gil en □ ."]],
    ["emphasis and escapes", "**Eva** ~~no~~ vi*no* \\& cen&oacute;.", ["Eva no vino & cenó ."]],
    ["a table", "| Eva | Gil |\n|---|---|\n| vino | no |", ["Eva", "Gil", "vino", "no"]],
    ["HTML", "<div title=a>\nVino<!-- b -->\n</div>\n\nUsa <kbd>*c*</kbd> <b>ya</b>.", ["Vino", "Usa □ ya ."]],
    ["footnotes and cut words", "Ra-\nmón vino.[^a] Cenó.[1][2]", ["Ramón vino .", "Cenó ."]],
    ["a dialogue", "—Ven\n—No", ["— Ven", "— No"]],
  ])("is read with %s", async (_, source, expected) => {
    for (const end of ["\n", "\r\n", "\r"]) {
      expect(await sentences(source.replaceAll("\n", end), "markdown")).toEqual(expected);
    }
  });

  it("has its first heading for a title", async () => {
    expect((await readProse("Hola\n\n## *Eva* Gil\n# Dos", "markdown")).title).toBe("Eva Gil");
  });

  it("escapes a name, and leaves the words by which a link is found", async () => {
    expect(await edited("**Cerró**.", "markdown", "Cerró", "E*Trade cerró")).toBe("**E\\*Trade cerró**.");
    expect(await edited("[Cerró].\n\n[cerró]: a", "markdown", "Cerró", "Eva cerró")).toBeUndefined();
  });

  it.each([
    ["- ".repeat(100_000), /levels deep/],
    ["[a](".repeat(100_000), /marks of Markdown/],
  ])("is refused past a limit (%#)", (source, message) =>
    expect(readProse(`${source}a`, "markdown")).rejects.toThrow(message),
  );
});

describe("HTML", () => {
  it.each([
    ["blocks", "<h1>Uno</h1>Dos<ul><li>Tres<li>Cuatro</ul><td>Cinco", ["Uno", "Dos", "Tres", "Cuatro", "Cinco"]],
    ["inline elements", "<p><b>E</b>va\n\n  <a href='a>b'>vino</a><sup>[1]</sup>.", ["Eva vino ."]],
    ["references", "In&eacute;s&nbsp;y Ay&#351;e &amp c &no", ["Inés y Ayşe & c & no"]],
    ["what is no prose", "<style>a</style><script>'<p>b'</script><!-- <p>c --><pre><b>d</b>e</pre>Fin", ["Fin"]],
    ["code in a sentence", "Usa <code>a <b>b</b>. C</code> ya.", ["Usa □ ya ."]],
    ["stray end tags", "Eva</b></x> vino", ["Eva vino"]],
  ])("is read with %s", async (_, source, expected) => expect(await sentences(source, "html")).toEqual(expected));

  it.each([
    ["<title> Eva &amp;\nGil </title><h1>Uno</h1>", "Eva & Gil"],
    ["<svg><title>a</title></svg><h2><i>Eva</i> Gil</h2><h1>Dos</h1>", "Eva Gil"],
  ])("%j has a title", async (source, title) => expect((await readProse(source, "html")).title).toBe(title));

  it.each([
    ["<p>ñ <b>C</b>erró", "<p>ñ <b>Añil &amp; Co c</b>erró"],
    ["<p>Cerr&oacute;", "<p>A&ntilde;il &amp; Co cerr&oacute;"],
  ])("takes a name into %s", async (source, expected) => {
    expect(await edited(source, "html", "Cerró", "Añil & Co cerró")).toBe(expected);
  });

  it("is refused when it is too deep", () => expect(readProse("<b>".repeat(1e5), "html")).rejects.toThrow(/deep/));
});
