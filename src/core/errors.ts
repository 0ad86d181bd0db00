/** What went wrong, for programs; the message says the cause and the remedy, for people. */
export type ErrorCode =
  | "invalid-input"
  | "invalid-option"
  | "unsupported-language"
  | "limit-exceeded"
  | "invalid-model"
  | "runtime-unavailable";

/** A fault in the caller's input, options or installation. Any other error is a bug in prodrop. */
export class ProdropError extends Error {
  override readonly name = "ProdropError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** Returns `value` if it is one of `valid`, and otherwise answers with the valid ones. */
export function oneOf<T extends string>(what: string, value: string, valid: readonly T[]): T {
  const found = valid.find((candidate) => candidate === value);
  if (found === undefined) {
    throw new ProdropError(
      "invalid-option",
      `Unknown ${what} ${JSON.stringify(value)}. Use one of: ${valid.join(", ")}.`,
    );
  }
  return found;
}
