import * as v from "valibot";
import { countCorrections, isSameWork, WORK, type Work } from "./work.js";

const PREFIX = "prodrop.page.";
const TEXT = `${PREFIX}text.`;
const OPEN = `${PREFIX}open`;
/** Texts without corrections, which cost nothing to paste again. Corrected ones go only when the user says so. */
const MOST_UNCORRECTED = 5;

const SAVED = v.object({ formatVersion: v.literal(1), savedAt: v.number(), work: WORK });

/** The texts that are kept on this device. Each has its own key, so that two tabs do not overwrite each other's. */
export class Shelf {
  /** A browser may refuse its storage, even to read. */
  constructor(
    private readonly storage: () => Storage,
    private readonly now = Date.now,
  ) {}

  /** The latest first. What is damaged, or from a newer page, is left as it is. */
  list(): Work[] {
    const saved = this.#keys(TEXT).flatMap((key) => this.#read(key) ?? []);
    return saved.sort((a, b) => b.savedAt - a.savedAt).map(({ work }) => work);
  }

  get(id: string): Work | undefined {
    return this.#read(TEXT + id)?.work;
  }

  /** The one that was open last. */
  get openId(): string | undefined {
    return this.#attempt((storage) => storage.getItem(OPEN)) ?? undefined;
  }

  set openId(id: string) {
    this.#attempt((storage) => storage.setItem(OPEN, id));
  }

  /** Whether it could be kept. */
  save(work: Work): boolean {
    const earlier = this.get(work.id);
    if (earlier && isSameWork(earlier, work)) return true;
    const write = () =>
      this.#attempt((storage) => {
        storage.setItem(TEXT + work.id, JSON.stringify({ formatVersion: 1, savedAt: this.now(), work }));
        return true;
      });
    if (earlier && write()) return true;
    const spare = this.list().filter((other) => other.id !== work.id && countCorrections(other) === 0);
    for (const { id } of spare.splice(MOST_UNCORRECTED - 1)) this.remove(id);
    while (!write()) {
      const oldest = spare.pop();
      if (!oldest) return false;
      this.remove(oldest.id);
    }
    return true;
  }

  remove(id: string): void {
    this.#attempt((storage) => storage.removeItem(TEXT + id));
  }

  clear(): void {
    for (const key of this.#keys(PREFIX)) this.storage().removeItem(key);
  }

  #keys(prefix: string): string[] {
    const keys = this.#attempt((storage) => Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? ""));
    return (keys ?? []).filter((key) => key.startsWith(prefix));
  }

  #read(key: string): v.InferOutput<typeof SAVED> | undefined {
    return this.#attempt((storage) => v.parse(SAVED, JSON.parse(storage.getItem(key) ?? "")));
  }

  #attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}
