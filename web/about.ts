// What is known of the whole text: its topic, its speaker and whom it addresses.
import { element, onClick } from "./elements.js";
import type { Desk, State } from "./work/desk.js";
import { countFacts, ROLES } from "./work/facts.js";

const form = element("about", HTMLFormElement);
const field = (role: (typeof ROLES)[number]) => element(role, HTMLInputElement);

export function showAbout({ answer }: State, before?: State): void {
  if (!answer || answer === before?.answer) return;
  for (const role of ROLES) field(role).value = answer.known[role] ?? "";
  element("reset", HTMLButtonElement).ariaDisabled = String(countFacts(answer.known) === 0);
}

export function startAbout(desk: Desk): void {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const roles = ROLES.map((role) => [role, field(role).value.trim() || undefined]);
    void desk.setKnown({ ...desk.state.answer?.known, ...Object.fromEntries(roles) });
  });
  onClick("reset", () => desk.setKnown({}));
}
