// A thread that is sent a novel's document rebuilds it in one go, and stalls. In parcels it can pause between them.
import { setImmediate } from "node:timers/promises";
import { deserialize, serialize } from "node:v8";

/** About two milliseconds' work. */
const PARCEL_VALUES = 10_000;

type Part = [path: string[], value: unknown];
type Container = Record<string, unknown>;

/** Cuts plain data into parcels of a bounded number of values. */
export function pack(value: unknown): Uint8Array<ArrayBuffer>[] {
  const parcels: Uint8Array<ArrayBuffer>[] = [];
  let [parts, held]: [Part[], number] = [[], 0];
  const seal = () => {
    parcels.push(new Uint8Array(serialize(parts)));
    [parts, held] = [[], 0];
  };
  const add = (path: string[], each: unknown) => {
    const size = countValues(each, PARCEL_VALUES);
    const isWhole = size <= PARCEL_VALUES;
    parts.push([path, isWhole ? each : Array.isArray(each) ? [] : {}]);
    held += path.length + (isWhole ? size : 1);
    if (held > PARCEL_VALUES) seal();
    if (!isWhole) for (const [key, inner] of Object.entries(each as Container)) add([...path, key], inner);
  };
  add(["value"], value);
  seal();
  return parcels;
}

/** Stops counting once past `most`. */
function countValues(value: unknown, most: number): number {
  let count = 1;
  if (typeof value !== "object" || value === null) return count;
  for (const inner of Object.values(value)) {
    if (count > most) break;
    count += countValues(inner, most - count);
  }
  return count;
}

export async function unpack(parcels: readonly Uint8Array[]): Promise<unknown> {
  const whole: Container = {};
  for (const [index, parcel] of parcels.entries()) {
    if (index > 0) await setImmediate();
    for (const [path, value] of deserialize(parcel) as Part[]) {
      const key = path.pop() as string;
      path.reduce((outer, step) => outer[step] as Container, whole)[key] = value;
    }
  }
  return whole.value;
}
