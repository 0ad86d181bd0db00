import workerpool from "workerpool";
import { createPieceRunner, type Job, type Piece, type PieceRunner } from "./task.js";

let runner: Promise<PieceRunner> | undefined;

// An answer cannot be sent once the command has been killed, and nobody waits for it.
process.on("error", () => process.exit(1));

workerpool.worker({
  async run(job: Job, piece: Piece) {
    runner ??= createPieceRunner(job, 1);
    return (await runner)(piece);
  },
});
