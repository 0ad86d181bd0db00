// Vite builds a worker as one script, and fails on a dynamic import. package.json's `browser` field leads here.
import { fileTypeFromBuffer } from "file-type/core";
import * as docx from "./docx.js";
import * as html from "./html.js";
import * as markdown from "./markdown.js";
import type { PARSERS as LAZY } from "./parsers.js";
import * as table from "./records/table.js";
import * as subtitles from "./subtitles/subtitles.js";
import * as xliff from "./xliff/xliff.js";

export const PARSERS: typeof LAZY = {
  markdown: async () => markdown,
  html: async () => html,
  subtitles: async () => subtitles,
  xliff: async () => xliff,
  docx: async () => docx,
  table: async () => table,
  fileType: async () => ({ fileTypeFromBuffer }),
};
