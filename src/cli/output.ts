import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { open, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { cannot } from "./report.js";

/** Whether `--output` means standard output. */
export const isStandardOutput = (file: string | undefined): file is undefined | "-" =>
  file === undefined || file === "-" || file === "/dev/stdout";

/** Whether output bound for `file` is shown on a terminal. */
export const isTerminal = (file?: string): boolean => isStandardOutput(file) && process.stdout.isTTY === true;

/** Whether to colour output bound for `file`. `NO_COLOR` forbids it and `FORCE_COLOR` asks for it. */
export function wantsColour(file?: string): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR || !isStandardOutput(file)) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : isTerminal() && TERM !== "dumb";
}

/** Writes to standard output, and waits while its reader is behind. */
export async function print(text: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

/** The path that a finished file is renamed to; none for a device or a pipe, which a rename would replace. */
export async function renameTarget(file: string): Promise<string | undefined> {
  const existing = await stat(file).catch(() => undefined);
  if (!existing) return file;
  return existing.isFile() ? realpath(file) : undefined;
}

/** The permissions that a file's replacement inherits. */
export const modeOf = async (path: string): Promise<number | undefined> =>
  (await stat(path).catch(() => undefined))?.mode;

/** Writes `text` to standard output, or to `file` all at once or not at all. */
export async function writeOutput(text: string | Uint8Array, file?: string): Promise<void> {
  if (isStandardOutput(file)) return print(text);
  const target = await renameTarget(file);
  const draft = `${target}.${randomUUID()}.tmp`;
  try {
    if (target === undefined) return await writeFile(file, text);
    const handle = await open(draft, "wx", await modeOf(target));
    await handle
      .writeFile(text)
      .then(() => handle.sync())
      .finally(() => handle.close());
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw cannot(`write ${file}`, error);
  }
}
