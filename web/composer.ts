// The form: typed, pasted, dropped and example texts, and the choice of language and resolver.
import { LANGUAGES } from "../src/languages/registry.js";
import type { ResolverName } from "../src/resolve/registry.js";
import { html } from "../src/write/html/markup.js";
import { element, onClick } from "./elements.js";
import { EXAMPLES } from "./examples.js";
import { type Question, RESOLVER_TITLES } from "./messages.js";
import { showProblem } from "./status.js";

const LONGEST_TEXT = 200_000;
const MOST_BYTES_A_CHARACTER = 3;
const TOO_LONG = `The page takes up to ${LONGEST_TEXT.toLocaleString("en")} characters. Use prodrop resolve for more.`;

const form = element("composer", HTMLFormElement);
const text = element("text", HTMLTextAreaElement);
const language = element("language", HTMLSelectElement);
const resolver = element("resolver", HTMLSelectElement);
const examples = element("examples", HTMLFieldSetElement);
const file = element("file", HTMLInputElement);

/** Calls `ask` whenever there is something new to resolve, and at once for the first example. */
export function startComposer(ask: (question: Question) => void): void {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (text.value.trim() === "") return showProblem("There is no text yet. Paste some, or try an example.");
    if (text.value.length > LONGEST_TEXT) return showProblem(TOO_LONG);
    ask({
      text: text.value,
      language: LANGUAGES.find((code) => code === language.value),
      resolver: resolver.value as ResolverName,
    });
  });
  resolver.append(...Object.entries(RESOLVER_TITLES).map(([name, title]) => new Option(title, name)));
  for (const select of [language, resolver]) select.addEventListener("change", () => form.requestSubmit());
  text.addEventListener("input", () => markExample());
  text.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) form.requestSubmit();
  });
  acceptFiles();
  offerExamples();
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
      submit(example.text, button);
    });
  }
  examples.querySelector("button")?.click();
}

function acceptFiles(): void {
  onClick("open", () => file.click());
  file.addEventListener("change", async () => {
    await open(file.files?.[0]);
    file.value = "";
  });
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    document.addEventListener(type, (event) => {
      // Dragged text is the text area's own business.
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") void open(event.dataTransfer.files[0]);
    });
  }
}

async function open(chosen: File | undefined): Promise<void> {
  if (!chosen) return;
  if (chosen.size > LONGEST_TEXT * MOST_BYTES_A_CHARACTER) return showProblem(TOO_LONG);
  try {
    submit(new TextDecoder("utf-8", { fatal: true }).decode(await chosen.arrayBuffer()));
  } catch {
    showProblem(`${chosen.name} is not a text file in UTF-8. Save it as one, or paste its text.`);
  }
}
