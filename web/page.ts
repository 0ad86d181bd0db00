import { offerRecords, startComposer } from "./composer.js";
import { element, onClick } from "./elements.js";
import type { FromWorker, Question, ToWorker } from "./messages.js";
import { hideAnswer, markStale, showAnswer } from "./result.js";
import { hideProgress, showProblem, showProgress } from "./status.js";

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const stop = element("stop", HTMLButtonElement);

/** The id of the last question. What the worker says of earlier ones is ignored. */
let asked = 0;
let waiting = false;
let loaded = false;
let breakdown: string | undefined;

/** Without a question, only stops the work on the last one. */
function ask(question?: Question): void {
  showProblem(breakdown);
  if (breakdown) return;
  worker.postMessage({ id: ++asked, question } satisfies ToWorker);
  setWaiting(question !== undefined);
}

function setWaiting(now: boolean): void {
  waiting = now;
  markStale(waiting);
  stop.hidden = !(waiting && loaded);
  if (!loaded) return;
  if (waiting) showProgress("Resolving…", 0);
  else hideProgress();
}

function breakDown(message: string): void {
  breakdown = `${message} Reload the page to try again.`;
  setWaiting(false);
  hideProgress();
  showProblem(breakdown);
}

function hear(message: FromWorker): void {
  if (breakdown || ("id" in message && message.id !== asked)) return;
  switch (message.type) {
    case "loading":
      showProgress(message.done < 1 ? "Downloading the model…" : "Starting the model…", message.done);
      break;
    case "loaded":
      loaded = true;
      setWaiting(waiting);
      break;
    case "broken":
      breakDown(message.message);
      break;
    case "progress":
      showProgress("Resolving…", message.done);
      break;
    case "records":
      offerRecords(message.ids);
      break;
    case "answer":
      setWaiting(false);
      showAnswer(message.answer);
      break;
    case "refusal":
      setWaiting(false);
      hideAnswer();
      showProblem(message.message);
  }
}

worker.addEventListener("message", ({ data }) => hear(data));
worker.addEventListener("error", () => breakDown("The model could not start in this browser."));
onClick("stop", () => ask());
startComposer(ask);
