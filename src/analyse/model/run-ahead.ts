import type { Network, Outputs, Tables } from "./runtime.js";

/**
 * Gives each item with the network's output for it, in order. Later items are already running while the caller works
 * on one, but only a few, so that a novel is never held as tables.
 */
export async function* runAhead<Item>(
  network: Network,
  items: Iterable<Item> | AsyncIterable<Item>,
  inputsOf: (item: Item) => Tables,
): AsyncGenerator<[Item, Outputs]> {
  const running: Promise<[Item, Outputs]>[] = [];
  for await (const item of items) {
    const run = network(inputsOf(item)).then((outputs): [Item, Outputs] => [item, outputs]);
    // It may fail before its turn, or after the caller has stopped.
    run.catch(() => {});
    if (running.push(run) > (network.ahead ?? 0)) yield running.shift() as typeof run;
  }
  yield* running;
}
