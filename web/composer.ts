// The form: typed, pasted, dropped and example texts, and the choice of format, record, language and resolver.
import { LANGUAGES } from "../src/languages/registry.js";
import { FORMAT_NAMES, FORMATS, formatOfName } from "../src/read/formats.js";
import type { ResolverName } from "../src/resolve/registry.js";
import { html } from "../src/write/html/markup.js";
import { element } from "./elements.js";
import { EXAMPLES } from "./examples.js";
import { acceptFiles, forgetEncoding } from "./files.js";
import { type Question, RESOLVER_TITLES } from "./messages.js";
import { showProblem } from "./status.js";

const LONGEST_TEXT = 200_000;
const TOO_LONG = `The page takes up to ${LONGEST_TEXT.toLocaleString("en")} characters. Use prodrop resolve for more.`;

const form = element("composer", HTMLFormElement);
const text = element("text", HTMLTextAreaElement);
const language = element("language", HTMLSelectElement);
const resolver = element("resolver", HTMLSelectElement);
const examples = element("examples", HTMLFieldSetElement);
const format = element("format", HTMLSelectElement);
const records = element("records", HTMLElement);
const record = element("record", HTMLSelectElement);
const textField = element("text-field", HTMLInputElement);

/** That of an opened Word document, whose text does not show it. */
let title: string | undefined;

/** Offers these records of the text, by their ids. A text that is one document has none. */
export function offerRecords(ids: readonly string[] | undefined): void {
  const chosen = record.selectedIndex;
  records.hidden = !ids;
  record.replaceChildren(...(ids ?? []).map((id) => new Option(id)));
  record.selectedIndex = chosen > 0 && chosen < record.length ? chosen : 0;
}

/** Calls `ask` whenever there is something new to resolve, and at once for the first example. */
export function startComposer(ask: (question: Question) => void): void {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (text.value.trim() === "") return showProblem("There is no text yet. Paste some, or try an example.");
    if (text.value.length > LONGEST_TEXT) return showProblem(TOO_LONG);
    ask({
      text: text.value,
      title,
      from: FORMAT_NAMES.find((name) => name === format.value),
      record: Math.max(record.selectedIndex, 0),
      textField: textField.value.trim() || undefined,
      language: LANGUAGES.find((code) => code === language.value),
      resolver: resolver.value as ResolverName,
    });
  });
  resolver.append(...Object.entries(RESOLVER_TITLES).map(([name, title]) => new Option(title, name)));
  format.append(...FORMAT_NAMES.filter((name) => name !== "docx").map((name) => new Option(FORMATS[name].title, name)));
  for (const control of [language, resolver, format, record, textField]) {
    control.addEventListener("change", () => form.requestSubmit());
  }
  text.addEventListener("beforeinput", () => {
    if (text.selectionEnd - text.selectionStart === text.value.length) startAfresh();
  });
  text.addEventListener("input", () => {
    markExample();
    forgetEncoding();
  });
  text.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) form.requestSubmit();
  });
  acceptFiles((opened, name) => {
    if (opened.text.length > LONGEST_TEXT) return showProblem(TOO_LONG);
    startAfresh();
    title = opened.title;
    const named = formatOfName(name) ?? "";
    format.value = opened.from || named === "docx" ? "text" : named;
    submit(opened.text);
  });
  offerExamples();
}

/** What was chosen for one text does not hold for the next. */
function startAfresh(): void {
  [title, format.value, textField.value] = [undefined, "", ""];
  offerRecords(undefined);
}

function submit(newText: string, example?: HTMLButtonElement): void {
  text.value = newText;
  markExample(example);
  form.requestSubmit();
}

function markExample(chosen?: HTMLButtonElement): void {
  for (const button of examples.querySelectorAll("button")) button.ariaPressed = String(button === chosen);
}

function offerExamples(): void {
  for (const example of EXAMPLES) {
    const button = examples.appendChild(Object.assign(document.createElement("button"), { type: "button" }));
    button.innerHTML = html`<small>${example.language}</small> ${example.title}`.source;
    button.addEventListener("click", () => {
      if (language.value !== "") language.value = example.language;
      startAfresh();
      forgetEncoding();
      submit(example.text, button);
    });
  }
  examples.querySelector("button")?.click();
}
