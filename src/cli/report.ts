import { getSystemErrorMap } from "node:util";
import { CommanderError } from "commander";
import { ProdropError } from "../core/errors.js";
import { printable } from "../write/terminal/text.js";

/** `incomplete`: the run reached the end, but left out documents that failed. */
export const EXIT = { failure: 1, usage: 2, incomplete: 3, bug: 70 } as const;

/** One line on standard error. */
export function warn(message: string): void {
  process.stderr.write(`prodrop: ${printable(message)}\n`);
}

const isSystemError = (error: unknown): error is NodeJS.ErrnoException => error instanceof Error && "syscall" in error;

/** Restates the system's refusal as `Cannot read notes.txt: no such file or directory.` Other errors pass unchanged. */
export function cannot(action: string, error: unknown): unknown {
  if (!isSystemError(error) || error.code === "EPIPE") return error;
  const reason = error.code === "EISDIR" ? "it is a folder" : getSystemErrorMap().get(error.errno ?? 0)?.[1];
  return new ProdropError("invalid-input", `Cannot ${action}: ${reason ?? error.message}.`, { cause: error });
}

/** The message for any error. The stack trace of a bug is shown only under `PRODROP_DEBUG`. */
export function messageOf(error: unknown): string {
  if (error instanceof ProdropError || isSystemError(error)) return error.message;
  if (process.env.PRODROP_DEBUG && error instanceof Error) return error.stack ?? error.message;
  return `Internal error: ${error instanceof Error ? error.message : error}. Set PRODROP_DEBUG=1 to see where.`;
}

/** Ends the program for an error that nothing else handled. */
export function fail(error: unknown): never {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : EXIT.usage);
  // `prodrop … | head`: the reader has all that it wants.
  if (isSystemError(error) && error.code === "EPIPE") process.exit();
  warn(messageOf(error));
  if (error instanceof ProdropError) process.exit(error.code === "invalid-option" ? EXIT.usage : EXIT.failure);
  process.exit(isSystemError(error) ? EXIT.failure : EXIT.bug);
}
