// The form: the text box, and the choice of format, record, language and resolver.
import { LANGUAGES } from "../src/languages/registry.js";
import { FORMAT_NAMES, FORMATS } from "../src/read/formats.js";
import type { ResolverName } from "../src/resolve/registry.js";
import { html } from "../src/write/html/markup.js";
import { element, fill } from "./elements.js";
import { forgetEncoding } from "./files.js";
import { RESOLVER_TITLES } from "./messages.js";
import type { Desk, State } from "./work/desk.js";

const SAVE_AFTER_MS = 300;

const form = element("composer", HTMLFormElement);
const box = element("text", HTMLTextAreaElement);
const language = element("language", HTMLSelectElement);
const resolver = element("resolver", HTMLSelectElement);
const format = element("format", HTMLSelectElement);
const record = element("record", HTMLSelectElement);
const textField = element("text-field", HTMLInputElement);

/** The text that the box stands for. The box itself turns every line end into LF, which would shift the offsets. */
let exact = "";
const asInBox = (text: string) => text.replace(/\r\n?/g, "\n");

export function showComposer({ work, records }: State, before?: State): void {
  if (records !== before?.records) fill(record, html`${records?.map((id) => html`<option>${id}</option>`)}`);
  element("records", HTMLElement).hidden = !records;
  record.selectedIndex = work.record < record.length ? work.record : 0;
  if (work === before?.work) return;
  const text = work.draft ?? work.text;
  if (text !== exact) box.value = text;
  exact = text;
  language.value = work.language ?? "";
  resolver.value = work.resolver;
  format.value = work.from ?? "";
  textField.value = work.textField ?? "";
}

export function startComposer(desk: Desk): void {
  let typing: ReturnType<typeof setTimeout> | undefined;
  function keepTyped(): void {
    clearTimeout(typing);
    if (box.value === asInBox(exact)) return;
    const { text } = desk.state.work;
    exact = box.value === asInBox(text) ? text : box.value.replaceAll("\n", text.includes("\r\n") ? "\r\n" : "\n");
    desk.type(exact);
  }
  function resolve(choices?: Parameters<Desk["resolve"]>[0]): void {
    keepTyped();
    void desk.resolve(choices);
  }

  resolver.append(...Object.entries(RESOLVER_TITLES).map(([name, title]) => new Option(title, name)));
  format.append(...FORMAT_NAMES.filter((name) => name !== "docx").map((name) => new Option(FORMATS[name].title, name)));
  language.addEventListener("change", () => resolve({ language: LANGUAGES.find((code) => code === language.value) }));
  resolver.addEventListener("change", () => resolve({ resolver: resolver.value as ResolverName }));
  format.addEventListener("change", () => resolve({ from: FORMAT_NAMES.find((name) => name === format.value) }));
  record.addEventListener("change", () => resolve({ record: Math.max(record.selectedIndex, 0) }));
  textField.addEventListener("change", () => resolve({ textField: textField.value.trim() || undefined }));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    resolve();
  });

  box.addEventListener("input", () => {
    forgetEncoding();
    clearTimeout(typing);
    typing = setTimeout(keepTyped, SAVE_AFTER_MS);
  });
  box.addEventListener("blur", keepTyped);
  addEventListener("pagehide", keepTyped);
  box.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) resolve();
  });
}
