const QUIET_START_MS = 1500;
const REDRAW_MS = 200;
const BAR_WIDTH = 24;

function clock(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const twoDigits = (value: number) => String(Math.floor(value) % 60).padStart(2, "0");
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

/** What has been done, in bytes of input. `skipped` were done by an earlier run and say nothing of the speed. */
export interface Standing {
  readonly done: number;
  readonly skipped: number;
  readonly total: number | undefined;
  readonly documents?: number;
}

/** `██████░░░░ 60%  1,200 documents  0:00:41 left`; for a pipe, whose size is unknown, the time spent. */
export function progressLine({ done, skipped, total, documents }: Standing, elapsed: number): string {
  const [amount, unit] =
    documents === undefined ? [Math.floor(done / 1e6), "MB"] : [documents, documents === 1 ? "document" : "documents"];
  const count = `${amount.toLocaleString("en-US")} ${unit}`;
  if (!total) return `${count}  ${(done / 1e6).toFixed(1)} MB  ${clock(elapsed)}`;
  const fraction = Math.min(done / total, 1);
  const bar = "█".repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
  const left = done > skipped ? `  ${clock((elapsed * Math.max(total - done, 0)) / (done - skipped))} left` : "";
  return `${bar} ${Math.floor(fraction * 100)}%  ${count}${left}`;
}

/** One line on standard error, shown only on a terminal and only once a run has lasted a moment. */
export class ProgressBar {
  private readonly started = Date.now();
  private nextDraw = this.started + QUIET_START_MS;
  private shown = false;

  update(standing: Standing): void {
    if (!process.stderr.isTTY || process.env.TERM === "dumb" || Date.now() < this.nextDraw) return;
    const line = progressLine(standing, Date.now() - this.started);
    process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
    this.nextDraw = Date.now() + REDRAW_MS;
    this.shown = true;
  }

  /** Makes way for other output; the next update draws the bar again. */
  clear(): void {
    if (this.shown) process.stderr.write("\r\x1b[K");
    this.shown = false;
  }
}
