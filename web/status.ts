import { element } from "./elements.js";

const progress = element("progress", HTMLProgressElement);
const status = element("status", HTMLElement);
const problem = element("problem", HTMLElement);

export function showProgress(activity: string, done: number): void {
  progress.hidden = false;
  progress.value = done;
  // A screen reader would announce each assignment.
  if (status.textContent !== activity) status.textContent = activity;
}

export function hideProgress(): void {
  progress.hidden = true;
  status.textContent = "";
}

/** Without a message, clears the last one. */
export function showProblem(message = ""): void {
  problem.hidden = message === "";
  problem.textContent = message;
}
