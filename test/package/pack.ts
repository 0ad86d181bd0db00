import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";

/** Packs the project once, into a folder that also holds the projects that install it. */
export default function setup(project: TestProject): () => void {
  const scratch = mkdtempSync(join(tmpdir(), "prodrop-"));
  execFileSync("npm", ["pack", "--pack-destination", scratch]);
  project.provide("tarball", join(scratch, readdirSync(scratch)[0] as string));
  return () => rmSync(scratch, { recursive: true });
}
