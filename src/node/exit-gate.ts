// Node ends a thread's workers when that thread exits, and the native runtime aborts the whole process if it is at
// work in one of them. So each thread has a gate, which it shuts as it exits, and waits for the work inside to end.
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";

const GATES = "prodrop:gates";
const [SHUT, INSIDE] = [0, 1];
/** Far more than a window takes. It bounds the wait for a thread that died inside. */
const PATIENCE_MS = 10_000;

/** Those of the threads that this one descends from. */
const above = (getEnvironmentData(GATES) ?? []) as Int32Array[];
const own = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
setEnvironmentData(GATES, [...above, own]);

process.on("exit", () => {
  Atomics.store(own, SHUT, 1);
  for (let inside = Atomics.load(own, INSIDE); inside > 0; inside = Atomics.load(own, INSIDE)) {
    if (Atomics.wait(own, INSIDE, inside, PATIENCE_MS) === "timed-out") return;
  }
});

/** Runs `work`, and holds up any exit that would end this thread meanwhile. During such an exit it never settles. */
export async function beforeExit<Result>(work: () => Promise<Result>): Promise<Result> {
  for (const gate of above) Atomics.add(gate, INSIDE, 1);
  try {
    if (above.every((gate) => Atomics.load(gate, SHUT) === 0)) return await work();
  } finally {
    for (const gate of above) {
      Atomics.sub(gate, INSIDE, 1);
      Atomics.notify(gate, INSIDE);
    }
  }
  return new Promise(() => {});
}
