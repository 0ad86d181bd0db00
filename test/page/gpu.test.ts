import { expect, onTestFinished, test, vi } from "vitest";
import { onGpuIfBetter } from "../../web/gpu/trial.js";

const windowOf = (pieces: number) => ({ pieces: [new Int32Array(pieces)] as [Int32Array] });
const [LONG, SHORT] = [windowOf(200), windowOf(20)];

/** Two encoders whose clock is made up. The GPU's vectors are off by `error`. */
function encoders({ error = 0.01, milliseconds = 1 } = {}) {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const encoder = (off: number, time: number) =>
    vi.fn(async ({ pieces }) => {
      now += time;
      return { states: Float32Array.from({ length: 2 * pieces[0].length }, (_, at) => (at % 7) + off) };
    });
  const [cpu, gpu] = [encoder(0, 10), encoder(error, milliseconds)];
  const open = vi.fn(async () => gpu);
  const network = onGpuIfBetter(cpu, open);
  const runsOn = async (inputs) => ((await network(inputs)).states[0] === 0 ? "cpu" : "gpu");
  return { gpu, open, runsOn };
}

test("a GPU that agrees and is faster gets the long windows, and is opened for no short one", async () => {
  const { open, runsOn } = encoders();
  expect([await runsOn(SHORT), open.mock.calls.length]).toEqual(["cpu", 0]);
  expect([await runsOn(LONG), await runsOn(SHORT), await runsOn(LONG)]).toEqual(["gpu", "cpu", "gpu"]);
  expect(open).toHaveBeenCalledOnce();
});

test.each([{ error: 1 }, { error: Number.NaN }, { milliseconds: 20 }])("a GPU with %o is not used", async (fault) => {
  expect(await encoders(fault).runsOn(LONG)).toBe("cpu");
});

test.each([async () => undefined, () => Promise.reject(new Error("no memory"))])(
  "the processor does the work of a GPU that is absent or cannot start: %#",
  async (opening) => {
    const { open, runsOn } = encoders();
    open.mockImplementation(opening);
    expect(await runsOn(LONG)).toBe("cpu");
  },
);

test("the processor takes over from a GPU that is lost", async () => {
  const { gpu, runsOn } = encoders();
  expect(await runsOn(LONG)).toBe("gpu");
  gpu.mockRejectedValueOnce(new Error("device lost"));
  expect([await runsOn(LONG), await runsOn(LONG)]).toEqual(["cpu", "cpu"]);
});
