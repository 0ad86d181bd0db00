// The examples, and the texts that are kept on this device.
import { html } from "../src/write/html/markup.js";
import { shorten } from "../src/write/referent-names.js";
import { element, fill, onClickOf } from "./elements.js";
import { EXAMPLES } from "./examples.js";
import { forgetEncoding } from "./files.js";
import type { Desk, State } from "./work/desk.js";
import { countCorrections, type Work } from "./work/work.js";

const LONGEST_TITLE = 26;

const examples = element("examples", HTMLFieldSetElement);
const kept = element("kept", HTMLFieldSetElement);

const titleOf = ({ file, text }: Work) => shorten(file ?? text.trim().slice(0, 99).replace(/\s+/g, " "), LONGEST_TITLE);

export function showTexts({ work, kept: works, isUnsaved }: State): void {
  const opens = (id: string) =>
    html`type="button" data-open="${id}" data-key="${id}" aria-pressed="${String(id === work.id && work.draft === undefined)}"`;
  const example = EXAMPLES.map(
    ({ id, language, title }) => html`<button ${opens(id)}><small>${language}</small> ${title}</button>`,
  );
  fill(examples, html`<span aria-hidden="true">Try</span>${example}`);

  const own = works.map((one) => {
    const [title, count] = [titleOf(one), countCorrections(one)];
    return html`<span class="kept"><button ${opens(one.id)}><bdi>${title}</bdi>\
${count > 0 && html` <small title="Corrections">✓${count}</small>`}</button>\
<button type="button" data-forget="${one.id}" aria-label="Remove ${title} from this device">×</button></span>`;
  });
  fill(kept, html`<span aria-hidden="true">Yours</span>${own}`);
  kept.hidden = works.length === 0;
  element("unsaved", HTMLElement).hidden = !isUnsaved;
}

export function startTexts(desk: Desk): void {
  onClickOf(document.body, "[data-open]", ({ dataset }) => {
    forgetEncoding();
    void desk.open(dataset.open);
  });
  onClickOf(kept, "[data-forget]", ({ dataset }) => {
    const work = desk.state.kept.find(({ id }) => id === dataset.forget);
    if (!work || (countCorrections(work) > 0 && !confirm(`Remove “${titleOf(work)}” and its corrections?`))) return;
    void desk.forget(work.id);
    examples.querySelector("button")?.focus();
  });
  onClickOf(document.body, "#clear", () => {
    if (confirm("Remove all your texts and corrections from this device?")) void desk.forget();
  });
  addEventListener("storage", () => desk.refresh());
}
