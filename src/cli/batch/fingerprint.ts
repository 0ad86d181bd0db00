import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { pipeline } from "node:stream/promises";
import { locateModel } from "../../node/model-files.js";
import { VERSION } from "../version.js";
import type { Job } from "./task.js";

/** Stands for everything but the input that decides a run's output. */
export async function fingerprintOf(job: Job, model?: string): Promise<string> {
  const hash = createHash("sha256").update(JSON.stringify([VERSION, { ...job, module: basename(job.module) }]));
  // A missing model is for the pipeline to report, if it needs one.
  const paths = await locateModel(model).then(Object.values<string>, () => []);
  for (const path of paths) await pipeline(createReadStream(path), hash, { end: false }).catch(() => {});
  return hash.digest("hex");
}
