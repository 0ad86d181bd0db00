// The review, undoing, the docked panels, and the keys for all of them.
import { isDoubtful } from "../src/write/html/text.js";
import { announce } from "./correcting.js";
import { element, isTyping, onClick, say } from "./elements.js";
import { chosenIndex, goTo, shown } from "./result.js";
import type { Desk, State } from "./work/desk.js";
import { nextDoubtful } from "./work/review.js";

/** In characters. A shorter text has its rewriting on the same screen. */
const LONG_TEXT = 800;

const reading = element("reading", HTMLElement);
const card = element("card", HTMLElement);
const phone = matchMedia("(width < 52rem)");

export function showToolbar({ answer, canUndo, canRedo }: State, before?: State): void {
  // Not `disabled`, which would drop the focus.
  element("undo", HTMLButtonElement).ariaDisabled = String(!canUndo);
  element("redo", HTMLButtonElement).ariaDisabled = String(!canRedo);
  if (!answer || answer === before?.answer) return;
  if (answer.document.text !== before?.answer?.document.text) dockByDefault();
  const count = answer.document.pronouns.filter(isDoubtful).length;
  say(element("doubtful", HTMLElement), String(count));
  element("next", HTMLButtonElement).ariaDisabled = String(count === 0);
}

function review(step: 1 | -1): void {
  const index = nextDoubtful(shown()?.document.pronouns ?? [], chosenIndex(), step);
  if (index === undefined) announce("No doubtful link is left. A confident one can still be wrong.");
  else goTo(index);
}

/** Keeps a panel at the foot of the screen. A phone has room for one thing there. */
function dock(panel: "cast" | "rewritten" | undefined): void {
  for (const name of ["cast", "rewritten"]) {
    reading.classList.toggle(`with-${name}`, name === panel);
    element(`dock-${name}`, HTMLButtonElement).ariaPressed = String(name === panel);
  }
}

function dockByDefault(): void {
  const isLong = (shown()?.document.text.length ?? 0) > LONG_TEXT;
  dock(isLong && !phone.matches ? "rewritten" : undefined);
}

export function startToolbar(desk: Desk): void {
  const undo = async () => (await desk.undo()) && announce("Undone.");
  const redo = async () => (await desk.redo()) && announce("Redone.");
  onClick("next", () => review(1));
  onClick("undo", undo);
  onClick("redo", redo);

  for (const panel of ["cast", "rewritten"] as const) {
    onClick(`dock-${panel}`, () => {
      if (phone.matches) card.querySelector<HTMLElement>(".close")?.click();
      dock(reading.classList.contains(`with-${panel}`) ? undefined : panel);
    });
  }
  reading.addEventListener("choose", () => phone.matches && dock(undefined));
  phone.addEventListener("change", dockByDefault);

  document.addEventListener("keydown", (event) => {
    const { answer, work } = desk.state;
    if (isTyping(event.target) || event.altKey || !answer?.isCorrectable || work.draft !== undefined) return;
    const key = `${event.ctrlKey || event.metaKey ? "ctrl+" : ""}${event.key.toLowerCase()}`;
    const choice = /^\d$/.test(key) ? card.querySelector<HTMLElement>(`[data-shortcut="${key}"]`) : null;
    if (choice) choice.click();
    else if (key === "n") review(event.shiftKey ? -1 : 1);
    else if (key === "ctrl+z" && !event.shiftKey) void undo();
    else if (key === "ctrl+z" || key === "ctrl+y") void redo();
    else return;
    event.preventDefault();
  });
}
