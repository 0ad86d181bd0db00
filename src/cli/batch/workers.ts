import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import workerpool from "workerpool";
import { type ErrorCode, ProdropError } from "../../core/errors.js";
import { type Job, type Outcome, type Piece, placeOf } from "./task.js";

export interface Workers {
  run(piece: Piece): Promise<Outcome>;
  stop(): Promise<void>;
}

/**
 * Up to `count` processes with one model thread each, started as work arrives. They are processes rather than
 * threads because the native runtime can bring down a whole process when a thread that uses it is ended.
 */
export function startWorkers(job: Job, count: number): Workers {
  const script = fileURLToPath(new URL(`./worker${extname(import.meta.url)}`, import.meta.url));
  const pool = workerpool.pool(script, {
    workerType: "process",
    maxWorkers: count,
    forkOpts: { execArgv: process.execArgv, serialization: "advanced" },
  });
  return {
    async run(piece) {
      try {
        return await pool.exec("run", [job, piece]);
      } catch (error) {
        // Errors arrive as plain copies of their fields.
        const { name, code, message } = error as Error & { code: ErrorCode };
        if (name === "ProdropError") throw new ProdropError(code, message);
        if (!(error instanceof workerpool.TerminateError)) throw error;
        const problem = "A worker was killed, perhaps for lack of memory. Try fewer --jobs or a shorter document.";
        throw new ProdropError("limit-exceeded", `${placeOf(piece)}: ${problem}`);
      }
    },
    stop: async () => void (await pool.terminate(true)),
  };
}
