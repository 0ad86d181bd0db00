const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

const isTooLong = (value: string) => /^-?\d+$/.test(value) && !Number.isSafeInteger(Number(value));

/** `JSON.parse`, but an integer too large for a JavaScript number, such as a 64-bit id, keeps its digits as a string. */
export function parseJson(json: string): unknown {
  // Parsed as it is first, so that a syntax error has its true position.
  const value: unknown = JSON.parse(json);
  if (!/[:,[]\s*-?\d{16}/.test(json)) return value;
  return JSON.parse(json.replace(STRING_OR_NUMBER, (token) => (isTooLong(token) ? `"${token}"` : token)));
}
