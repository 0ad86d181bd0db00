import { setTimeout } from "node:timers/promises";
import type { Task } from "../../src/cli/batch/task.js";

/** Writes each document's id, after obeying its `delay` or `die` field. It stands in for the model. */
export function createTask({ tag }: { tag: string }): Task {
  return async ({ id, meta }) => {
    if (meta?.delay) await setTimeout(Number(meta.delay));
    if (meta?.die) process.kill(process.pid, "SIGKILL");
    return `${tag === "pid" ? process.pid : tag} ${id}\n`;
  };
}
