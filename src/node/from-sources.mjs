// Starts a thread's program when prodrop runs from its TypeScript, since Node's loaders do not pass to threads.
import { workerData } from "node:worker_threads";
import { register } from "tsx/esm/api";

register();
await import(workerData);
