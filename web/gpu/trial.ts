import type { Network, Outputs, Tables } from "../../src/analyse/model/runtime.js";

/** A shorter window is done before the GPU would have started. */
const FEWEST_PIECES = 120;
/** As a share of the vectors' variance: about as much as rounding to bytes changes them. */
const MOST_DIFFERENCE = 0.02;

/**
 * Gives long windows to the GPU if, on the first of them, it gives the processor's vectors in less time.
 * `open` gives nothing where there is no GPU. One that fails, then or later, leaves the work to the processor.
 */
export function onGpuIfBetter(cpu: Network, open: () => Promise<Network | undefined>): Network {
  let chosen: Promise<Network> | undefined;
  return async (inputs) => {
    if ((inputs.pieces?.[0].length ?? 0) < FEWEST_PIECES) return cpu(inputs);
    chosen ??= better(cpu, open, inputs).catch(() => cpu);
    const network = await chosen;
    if (network === cpu) return cpu(inputs);
    return network(inputs).catch(() => {
      chosen = Promise.resolve(cpu);
      return cpu(inputs);
    });
  };
}

async function better(cpu: Network, open: () => Promise<Network | undefined>, inputs: Tables): Promise<Network> {
  const gpu = await open();
  if (!gpu) return cpu;
  // The first run compiles the shaders.
  await gpu(inputs);
  const [own, other] = [await timed(cpu, inputs), await timed(gpu, inputs)];
  return other.time < own.time && givesTheSame(own.outputs, other.outputs, inputs) ? gpu : cpu;
}

async function timed(network: Network, inputs: Tables) {
  const started = performance.now();
  const outputs = await network(inputs);
  return { outputs, time: performance.now() - started };
}

/** Channel by channel, since a few huge ones would hide the rest. */
export function givesTheSame({ states: own }: Outputs, { states: other }: Outputs, { pieces }: Tables): boolean {
  if (!own || own.length !== other?.length) return false;
  const width = own.length / (pieces?.[0].length ?? 1);
  let total = 0;
  for (let channel = 0; channel < width; channel++) {
    let [sum, squares, errors] = [0, 0, 0];
    for (let at = channel; at < own.length; at += width) {
      const value = own[at] as number;
      sum += value;
      squares += value ** 2;
      errors += (value - (other[at] as number)) ** 2;
    }
    total += errors / (squares - (sum ** 2 * width) / own.length);
  }
  return total / width < MOST_DIFFERENCE;
}
