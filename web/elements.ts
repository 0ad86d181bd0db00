/** An element of index.html, checked to be of the expected kind. */
export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`index.html has no ${kind.name} #${id}.`);
}

export function onClick(id: string, listener: () => unknown): void {
  element(id, HTMLButtonElement).addEventListener("click", listener);
}
