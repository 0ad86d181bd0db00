import { strFromU8, unzipSync } from "fflate";
import { Parser } from "htmlparser2";
import { ProdropError } from "../core/errors.js";
import { checkInputBytes, checkMarkupDepth } from "../core/limits.js";

const BODY = /^word\/document\d*\.xml$/;
/** Tracked deletions, text boxes, reading aids and second copies for older programs. */
const UNREAD = ["del", "moveFrom", "txbxContent", "rt", "Fallback"];
const CHARACTERS = new Map([
  ["br", "\n"],
  ["cr", "\n"],
  ["tab", " "],
  ["noBreakHyphen", "-"],
]);
/** A style's id is in the language of the Word that made it, without the letters that ASCII lacks. */
const HEADING_STYLE = /^(?:title|heading|t.?tulo|(?:konu)?ba.?l.?[kğ]?.?)\d?$/i;
const CODE_STYLE = /code|c.?digo|verbatim|preformatted/i;

function bodyOf(bytes: Uint8Array, where: string): string {
  try {
    const parts = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (BODY.test(name)) checkInputBytes(originalSize, where);
        return BODY.test(name);
      },
    });
    return strFromU8(Object.values(parts)[0] as Uint8Array);
  } catch (cause) {
    if (cause instanceof ProdropError) throw cause;
    throw new ProdropError("invalid-input", `${where}: This Word document is damaged. Save it again.`, { cause });
  }
}

/** The paragraphs of a Word document's body, with an empty line after each, and its first heading. */
export function readDocx(bytes: Uint8Array, where: string): { text: string; title: string | undefined } {
  const paragraphs: { text: string; style: string }[] = [];
  const open: string[] = [];
  let unread = 0;
  const add = (text: string) => {
    const last = paragraphs.at(-1);
    if (last && unread === 0) last.text += text;
  };
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        const name = tag.replace(/^.*:/, "");
        const last = paragraphs.at(-1);
        if (open.at(-1) === "r") add(CHARACTERS.get(name) ?? "");
        checkMarkupDepth(open.push(name));
        if (UNREAD.includes(name)) unread++;
        if (unread > 0) return;
        if (name === "p") paragraphs.push({ text: "", style: "" });
        if (name === "pStyle" && last) last.style ||= attributes["w:val"] ?? "";
      },
      onclosetag() {
        if (UNREAD.includes(open.pop() ?? "")) unread--;
      },
      ontext(text) {
        if (open.at(-1) === "t") add(text);
      },
    },
    { xmlMode: true },
  );
  parser.end(bodyOf(bytes, where));
  const prose = paragraphs.filter(({ text, style }) => text.trim() !== "" && !CODE_STYLE.test(style));
  return {
    text: prose.map(({ text }) => `${text.trim()}\n`).join("\n"),
    title: prose.find(({ style }) => HEADING_STYLE.test(style))?.text.trim(),
  };
}
