import workerpool from "workerpool";
import { createPieceRunner, type Job, type Piece, type PieceRunner } from "./task.js";

let runner: Promise<PieceRunner> | undefined;

workerpool.worker({
  async run(job: Job, piece: Piece) {
    runner ??= createPieceRunner(job, 1);
    return (await runner)(piece);
  },
});
