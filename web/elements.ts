import type { Markup } from "../src/write/html/markup.js";

/** An element of index.html, checked to be of the expected kind. */
export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`index.html has no ${kind.name} #${id}.`);
}

export function onClick(id: string, listener: () => unknown): void {
  element(id, HTMLButtonElement).addEventListener("click", listener);
}

/** Listens for clicks on whatever matches `selector` in `parent`, now or later. */
export function onClickOf(parent: HTMLElement, selector: string, listener: (clicked: HTMLElement) => unknown): void {
  parent.addEventListener("click", ({ target }) => {
    const clicked = (target as Element).closest<HTMLElement>(selector);
    if (clicked) listener(clicked);
  });
}

const filled = new WeakMap<HTMLElement, string>();

/** Replaces an element's content if it differs. The focus stays on the control with the same `data-key`. */
export function fill(parent: HTMLElement, { source }: Markup): void {
  if (filled.get(parent) === source) return;
  filled.set(parent, source);
  const { activeElement } = document;
  const key = parent.contains(activeElement) ? (activeElement as HTMLElement).dataset.key : undefined;
  parent.innerHTML = source;
  if (key) parent.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

/** Sets a text only if it differs, since a screen reader announces each assignment to a live region. */
export function say(region: HTMLElement, text = ""): void {
  if (region.textContent !== text) region.textContent = text;
}

/** Whether a key is meant for a control, and is no shortcut. */
export const isTyping = (target: EventTarget | null) =>
  target instanceof Element && target.matches("textarea, select, input:not([type=radio]), dialog *");
