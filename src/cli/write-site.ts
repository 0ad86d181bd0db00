import { createHash } from "node:crypto";
import { mkdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type SiteOptions, siteFiles } from "../server/site.js";
import { writeOutput } from "./output.js";
import { inTheWay } from "./output-guard.js";

/** Holds the digest of each file as it was written, by which a later run knows what it may replace. */
const RECORD = "prodrop-site.json";

const digest = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex");

function readIfThere(path: string): Promise<Buffer | undefined> {
  return readFile(path).catch((error) => (error.code === "ENOENT" ? undefined : Promise.reject(error)));
}

async function readRecord(path: string): Promise<Record<string, string>> {
  const bytes = await readIfThere(path);
  try {
    return bytes
      ? (Object.fromEntries(Object.entries(JSON.parse(bytes.toString()).sha256)) as Record<string, string>)
      : {};
  } catch {
    throw inTheWay(path);
  }
}

/** Copies the site into `folder`, for any static host. If a file of someone else's is in the way, nothing is written. */
export async function writeSite(folder: string, options: SiteOptions): Promise<void> {
  const earlier = await readRecord(join(folder, RECORD));
  const sha256: Record<string, string> = {};
  const changed = new Map<string, Buffer>();
  for (const [url, source] of await siteFiles(options)) {
    const path = join(folder, url);
    const [bytes, present] = await Promise.all([readFile(source), readIfThere(path)]);
    sha256[url] = digest(bytes);
    if (present?.equals(bytes)) continue;
    if (present && digest(present) !== earlier[url]) throw inTheWay(path);
    changed.set(path, bytes);
  }
  for (const [path, bytes] of changed) {
    await mkdir(dirname(path), { recursive: true });
    await writeOutput(bytes, path);
  }
  await writeOutput(`${JSON.stringify({ sha256 }, null, 2)}\n`, join(folder, RECORD));
}
