import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { BUNDLED_MODEL } from "../../node.js";
import { VERSION } from "../version.js";
import type { Job } from "./task.js";

/** Stands for everything but the input that decides a run's output. */
export async function fingerprintOf(job: Job, model = BUNDLED_MODEL): Promise<string> {
  const hash = createHash("sha256").update(JSON.stringify([VERSION, { ...job, module: basename(job.module) }]));
  // A missing model is for the pipeline to report, if it needs one.
  const names = await readdir(model).catch(() => []);
  for (const name of names.filter((name) => /\.(onnx|json)$/.test(name)).sort()) {
    hash.update(await readFile(join(model, name)));
  }
  return hash.digest("hex");
}
