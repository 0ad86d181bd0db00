/** The readers that need a parser, each imported when it is first used. Bundlers take `parsers.browser.ts` instead. */
export const PARSERS = {
  markdown: () => import("./markdown.js"),
  html: () => import("./html.js"),
  subtitles: () => import("./subtitles/subtitles.js"),
  xliff: () => import("./xliff/xliff.js"),
  docx: () => import("./docx.js"),
  table: () => import("./records/table.js"),
  fileType: (): Promise<Pick<typeof import("file-type/core"), "fileTypeFromBuffer">> => import("file-type/core"),
};
