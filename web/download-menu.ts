import { html } from "../src/write/html/markup.js";
import { element, fill, onClickOf } from "./elements.js";
import type { DownloadName } from "./messages.js";
import { chosenMode } from "./rewritten.js";
import type { Desk, State } from "./work/desk.js";

const KEEP_URL_MS = 60_000;

const TITLES: Readonly<Record<DownloadName, readonly [title: string, use: string]>> = {
  rewritten: ["Rewritten text", "Your file, with the changes that are shown"],
  notes: ["With notes", "Your subtitles or XLIFF, with who is meant"],
  csv: ["Table", "A row for each pronoun, for a spreadsheet"],
  html: ["HTML", "This reading, to keep or send"],
  known: ["Corrections", "For --known, or to open here again"],
  labelled: ["Labelled text", "For training; opens here with its corrections"],
  json: ["JSON", "Every pronoun and entity"],
  conllu: ["CoNLL-U", "Trees, with CorefUD entities"],
};

const menu = element("downloads", HTMLDetailsElement);
const list = element("download-list", HTMLElement);

export function showDownloads({ answer }: State): void {
  const items = Object.entries(TITLES)
    .filter(([name]) => answer?.downloads.some((offered) => offered === name))
    .map(
      ([name, [title, use]]) =>
        html`<button type="button" data-download="${name}"><b>${title}</b> <small>${use}</small></button>`,
    );
  fill(list, html`${items}`);
}

function close(): void {
  if (menu.contains(document.activeElement)) menu.querySelector("summary")?.focus();
  menu.open = false;
}

export function startDownloads(desk: Desk): void {
  onClickOf(list, "[data-download]", async ({ dataset }) => {
    close();
    const file = await desk.download({ download: dataset.download as DownloadName, mode: chosenMode() });
    if (!file) return;
    const href = URL.createObjectURL(new Blob([file.content], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
  });
  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !menu.open) return;
    event.stopPropagation();
    close();
  });
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      if (!menu.contains(target as Node)) menu.open = false;
    });
  }
}
