import { gzipSync, zipSync } from "fflate";
import { expect, it } from "vitest";
import { openFile } from "../../src/read/bytes.js";
import { paragraph, run, wordFile } from "./word-file.js";

const utf16 = () => Buffer.from("\uFEFFAyşe", "utf16le");

it.each([
  ["UTF-16LE", utf16(), undefined],
  ["UTF-16BE", utf16().swap16(), undefined],
  ["UTF-8, whatever encoding is named", Buffer.from("\uFEFFAyşe"), "windows-1254"],
])("reads %s by its byte-order mark", async (_, bytes, encoding) => {
  expect(await openFile(bytes, "a", { encoding })).toEqual({ text: "Ayşe" });
});

it("reads a Word document's paragraphs as they stand after its tracked changes", async () => {
  const changed = `<w:del><w:r><w:delText>no </w:delText><w:br/></w:r></w:del><w:ins>${run("vino &amp; cenó")}</w:ins>`;
  const field = "<w:r><w:instrText>PAGE</w:instrText></w:r>";
  const body = [
    paragraph(run("Eva Gil"), "Ttulo1"),
    paragraph(""),
    paragraph(`${run("E")}${run("va")}<w:r><w:tab/></w:r>${changed}${field}${run(".")}`),
    paragraph(run("x = 1"), "SourceCode"),
    `<w:tbl><w:tr><w:tc>${paragraph(run("Fin"))}</w:tc></w:tr></w:tbl>`,
  ];
  expect(await openFile(wordFile(body.join("")), "a")).toEqual({
    from: "docx",
    title: "Eva Gil",
    text: "Eva Gil\n\nEva vino & cenó.\n\nFin\n",
  });
});

it.each([
  ["a PDF file", Buffer.from("%PDF-1.4\n1 0 obj")],
  ["an RTF document", Buffer.from("{\\rtf1 Vino.}")],
  ["compressed with gzip", gzipSync(Buffer.from("Vino."))],
  ["a ZIP archive", zipSync({ "a.txt": Buffer.from("Vino.") })],
  ["a binary file (image/gif)", Buffer.from("GIF89a\x01\0\x01\0")],
  ["Word document is damaged", wordFile(paragraph(run("Vino."))).subarray(0, -30)],
])("says of a file: %s", (what, bytes) => expect(openFile(bytes, "a")).rejects.toThrow(what));

it("takes no text for a binary file by its first letters", async () => {
  expect(await openFile(Buffer.from("BMW cerró."), "a")).toEqual({ text: "BMW cerró." });
});
