import { strToU8, zipSync } from "fflate";

const TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml";

export const run = (text: string) => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (runs: string, style = "Normal") =>
  `<w:p><w:pPr><w:pStyle w:val="${style}"/><w:tabs><w:tab w:pos="1"/></w:tabs></w:pPr>${runs}</w:p>`;

/** A .docx file with this body. */
export const wordFile = (body: string): Uint8Array =>
  zipSync({
    "[Content_Types].xml": strToU8(`<Types><Override PartName="/word/document.xml" ContentType="${TYPE}"/></Types>`),
    "word/document.xml": strToU8(`<?xml version="1.0"?><w:document><w:body>${body}</w:body></w:document>`),
  });
