import { createHash } from "node:crypto";
import type { Outcome, Piece } from "./task.js";

/** The part of the input whose output has been written. */
export class Tally {
  pieces = 0;
  bytes = 0;
  documents = 0;
  failures = 0;
  private readonly hash = createHash("sha256");

  addInput({ file, format, bytes }: Piece): void {
    this.pieces++;
    this.bytes += bytes.length;
    this.hash.update(JSON.stringify([file, format, bytes.length])).update(bytes);
  }

  addOutcome({ documents, failures }: Outcome): void {
    this.documents += documents;
    this.failures += failures.length;
  }

  /** Stands for every byte and file name so far. */
  get digest(): string {
    return this.hash.copy().digest("hex");
  }
}
