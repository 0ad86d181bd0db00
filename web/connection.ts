// The page's end of the line to its worker.
import type { Answer, Download, FromWorker, News, ToWorker } from "./messages.js";
import type { Connection } from "./work/desk.js";

interface Waiting {
  resolve(reply: Answer | Download | undefined): void;
  reject(refusal: Error): void;
  hear?: ((news: News) => void) | undefined;
}

/** `onLoading` is given the share of the model that has come, and nothing once it has started or failed. */
export function connect(onLoading: (done: number | undefined) => void): Connection {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** The id of the last request. What the worker says of earlier ones is ignored. */
  let asked = 0;
  let waiting: Waiting | undefined;
  let breakdown: Error | undefined;

  function ask<Reply>(request?: ToWorker["request"], hear?: Waiting["hear"]): Promise<Reply | undefined> {
    waiting?.resolve(undefined);
    worker.postMessage({ id: ++asked, request } satisfies ToWorker);
    return new Promise((resolve, reject) => {
      waiting = request && { resolve: resolve as Waiting["resolve"], reject, hear };
      if (breakdown) waiting?.reject(breakdown);
    });
  }

  function breakDown(message: string): void {
    breakdown ??= new Error(`${message} Reload the page to try again.`);
    onLoading(undefined);
    waiting?.reject(breakdown);
  }

  worker.addEventListener("error", () => breakDown("The model could not start in this browser."));
  worker.addEventListener("message", ({ data: message }: MessageEvent<FromWorker>) => {
    if (breakdown || ("id" in message && message.id !== asked)) return;
    if (message.type === "loading") onLoading(message.done);
    else if (message.type === "loaded") onLoading(undefined);
    else if (message.type === "broken") breakDown(message.message);
    else if (message.type === "news") waiting?.hear?.(message.news);
    else if (message.type === "reply") waiting?.resolve(message.reply);
    else waiting?.reject(new Error(message.message));
  });
  return { answer: ask, download: ask, stop: () => void ask() };
}
