// Progress, Stop, and what went wrong.
import { element, say } from "./elements.js";
import type { State } from "./work/desk.js";

const progress = element("progress", HTMLProgressElement);
const status = element("status", HTMLElement);
const problem = element("problem", HTMLElement);
const submit = element("resolve", HTMLButtonElement);
const stop = element("stop", HTMLButtonElement);

/** `loading` is the share of the model that has come, until it has started. */
export function showStatus(state: State, loading: number | undefined): void {
  // A correction is over too soon for a progress bar, unless it has the model read the text again.
  const isWorking = state.busy === "reading" || (state.busy === "changing" && state.progress !== undefined);
  const activity = loading === undefined ? undefined : loading < 1 ? "Downloading the model…" : "Starting the model…";
  say(status, activity ?? (isWorking ? "Resolving…" : ""));
  progress.hidden = !activity && !isWorking;
  progress.value = loading ?? state.progress ?? 0;

  const canStop = isWorking && !activity;
  if (!canStop && document.activeElement === stop) submit.focus({ preventScroll: true });
  stop.hidden = !canStop;

  say(problem, state.problem);
  element("alert", HTMLElement).hidden = !state.problem;
}
