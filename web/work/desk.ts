import type { Known } from "../../src/core/known.js";
import { EXAMPLES, exampleOf } from "../examples.js";
import type { Answer, Download, DownloadRequest, News, Question, Request } from "../messages.js";
import type { Correction } from "./correct.js";
import { edited } from "./edit.js";
import { countFacts, tidy } from "./facts.js";
import { advance, type History, redo, startHistory, undo } from "./history.js";
import type { Shelf } from "./shelf.js";
import { countCorrections, isSameWork, knownOf, newId, newWork, type Work, withKnown } from "./work.js";

export const LONGEST_TEXT = 200_000;
export const TOO_LONG = `The page takes up to ${LONGEST_TEXT.toLocaleString("en")} characters. Use prodrop resolve for more.`;

/** A request ends the one before it, whose promise then gives nothing. A refusal rejects. */
export interface Connection {
  answer(request: Request, hear: (news: News) => void): Promise<Answer | undefined>;
  download(request: DownloadRequest): Promise<Download | undefined>;
  stop(): void;
}

/** All that the page shows. */
export interface State {
  readonly work: Work;
  /** The user's own texts on this device. */
  readonly kept: readonly Work[];
  readonly isUnsaved: boolean;
  readonly records?: readonly string[] | undefined;
  /** While a text is being read, this is still the answer for the one before. */
  readonly answer?: Answer | undefined;
  readonly opening?: Answer["document"] | undefined;
  readonly busy?: "reading" | "changing" | undefined;
  readonly progress?: number | undefined;
  readonly problem?: string | undefined;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

type Choices = Pick<Work, "from" | "record" | "textField" | "language" | "resolver">;
type Step = (history: History<Known>, known: Known) => History<Known>;

/** The page's state, and all that a user can do to it. It knows nothing of the DOM. */
export class Desk {
  #state: State = { work: newWork(""), kept: [], isUnsaved: false, canUndo: false, canRedo: false };
  readonly #histories = new Map<string, History<Known>>();

  constructor(
    private readonly connection: Connection,
    private readonly shelf: Shelf,
    private readonly show: (state: State) => void,
  ) {}

  get state(): State {
    return this.#state;
  }

  /** Whether the answer is that of the text in the box, and can be corrected. */
  get isReady(): boolean {
    const { answer, busy, work } = this.#state;
    return Boolean(answer?.isCorrectable) && !busy && work.draft === undefined;
  }

  /** Opens a kept text or an example: by default the one that was open last. */
  open(id = this.shelf.openId ?? ""): Promise<void> {
    this.#settleDraft();
    const { resolver } = this.#state.work;
    const example = exampleOf(id) ?? EXAMPLES[0];
    return this.#open(
      this.shelf.get(id) ?? this.shelf.get(example.id) ?? newWork(example.text, { id: example.id, resolver }),
    );
  }

  /** Opens a new text. One that is kept already comes back with its corrections. */
  add(work: Work): Promise<void> {
    this.#settleDraft();
    const { language, resolver } = this.#state.work;
    const chosen = countCorrections(work) > 0 ? work : { ...work, language: work.language ?? language, resolver };
    return this.#open(this.#keptFor(work) ?? chosen);
  }

  /** Keeps what has been typed, without resolving it. */
  type(text: string): void {
    const { work } = this.#state;
    this.#keep({ ...work, draft: text === work.text ? undefined : text });
  }

  /** Resolves the text in the box. */
  async resolve(choices: Partial<Choices> = {}): Promise<void> {
    const isBlank = this.#state.work.draft?.trim() === "";
    if (!isBlank) this.#settleDraft();
    const work = { ...this.#state.work, ...choices };
    this.#keep(work);
    if (isBlank) return this.#refuse("There is no text yet. Paste some, or try an example.");
    if (work.text.length > LONGEST_TEXT) return this.#refuse(TOO_LONG);
    this.#set({ busy: "reading", progress: undefined, opening: undefined, problem: undefined });
    try {
      const answer = await this.connection.answer({ question: questionOf(work), lenient: true }, (news) =>
        this.#hear(news),
      );
      if (answer) this.#accept(answer, startFrom);
    } catch (error) {
      this.#refuse((error as Error).message);
    }
  }

  /** Stopping a text leaves at most its own first paragraphs. Stopping a change leaves the answer as it was. */
  stop(): void {
    this.connection.stop();
    this.#set({ busy: undefined, ...(this.#state.busy === "reading" && { answer: undefined }) });
  }

  /** This and the next three give whether the change was made. */
  correct(correction: Correction): Promise<boolean> {
    return this.#change(this.#history().present, advance, correction);
  }

  setKnown(known: Known): Promise<boolean> {
    return this.#change(tidy(known), advance);
  }

  undo(): Promise<boolean> {
    return this.#travel(undo(this.#history()));
  }

  redo(): Promise<boolean> {
    return this.#travel(redo(this.#history()));
  }

  async download(request: Omit<DownloadRequest, "question">): Promise<Download | undefined> {
    const { answer, busy, work } = this.#state;
    if (!answer || busy || work.draft !== undefined) return undefined;
    try {
      return await this.connection.download({ ...request, question: { ...questionOf(work), known: answer.known } });
    } catch (error) {
      return void this.complain((error as Error).message);
    }
  }

  complain(problem: string | undefined): void {
    this.#set({ problem });
  }

  /** Removes one text from this device, or all. */
  async forget(id?: string): Promise<void> {
    if (id === undefined) this.shelf.clear();
    else this.shelf.remove(id);
    if (id !== undefined && id !== this.#state.work.id) return this.#set({ kept: this.#kept() });
    this.#histories.clear();
    this.#state = { ...this.#state, work: newWork("") };
    await this.open("");
  }

  /** Takes up what another tab has done to the open text. */
  async refresh(): Promise<void> {
    const { work } = this.#state;
    const saved = this.shelf.get(work.id);
    this.#set({ kept: this.#kept() });
    if (!saved || work.draft !== undefined || saved.draft !== undefined) return;
    if (isSameWork(saved, work)) return;
    this.#histories.delete(historyKey(work));
    await this.#open(saved);
  }

  #open(work: Work): Promise<void> {
    this.#set({ work: work.draft?.trim() === "" ? { ...work, draft: undefined } : work, records: undefined });
    return this.resolve();
  }

  #keptFor(work: Work): Work | undefined {
    return countCorrections(work) > 0 ? undefined : this.#kept().find(({ text }) => text === work.text);
  }

  #settleDraft(): void {
    const { draft, ...work } = this.#state.work;
    if (draft === undefined) return;
    this.#keep(work);
    if (draft.trim() === "") return;
    for (const key of this.#histories.keys()) if (key.startsWith(`${work.id} `)) this.#histories.delete(key);
    const next = edited(work, draft);
    const own = exampleOf(next.id) ? { ...next, id: newId() } : next;
    this.#keep((own.id !== work.id && this.#keptFor(own)) || own);
  }

  #keep(work: Work): void {
    const isBare = exampleOf(work.id) && work.draft === undefined && countCorrections(work) === 0;
    const fits = Math.max(work.text.length, work.draft?.length ?? 0) <= LONGEST_TEXT;
    if (isBare) this.shelf.remove(work.id);
    const isUnsaved = !isBare && fits && !this.shelf.save(work);
    this.shelf.openId = work.id;
    this.#set({ work, isUnsaved, kept: this.#kept() });
  }

  #kept(): Work[] {
    return this.shelf.list().filter(({ id }) => !exampleOf(id));
  }

  #history(): History<Known> {
    const { work } = this.#state;
    return this.#histories.get(historyKey(work)) ?? startHistory(knownOf(work) ?? {});
  }

  async #travel(to: History<Known> | undefined): Promise<boolean> {
    return to !== undefined && this.#change(to.present, () => to);
  }

  async #change(known: Known, step: Step, correction?: Correction): Promise<boolean> {
    if (!this.isReady) return false;
    this.#set({ busy: "changing", progress: undefined, problem: undefined });
    try {
      const question = { ...questionOf(this.#state.work), known };
      const hear = (news: News) => news.type === "progress" && this.#hear(news);
      const answer = await this.connection.answer({ question, correction }, hear);
      if (answer) this.#accept(answer, step);
      return answer !== undefined;
    } catch (error) {
      this.#set({ busy: undefined, problem: (error as Error).message });
      return false;
    }
  }

  #hear(news: News): void {
    if (news.type === "progress") this.#set({ progress: news.done });
    else if (news.type === "records") this.#set({ records: news.ids });
    else this.#set({ opening: news.document, answer: undefined });
  }

  #accept(answer: Answer, step: Step): void {
    const { work } = this.#state;
    const history = step(this.#history(), answer.known);
    this.#histories.set(historyKey(work), history);
    if (knownOf(work) || countFacts(answer.known) > 0) this.#keep(withKnown(work, answer.known));
    const [canUndo, canRedo] = [history.past.length > 0, history.future.length > 0];
    this.#set({ answer, opening: undefined, busy: undefined, canUndo, canRedo });
  }

  #refuse(problem: string): void {
    this.connection.stop();
    this.#set({ problem, busy: undefined, answer: undefined, opening: undefined });
  }

  #set(change: Partial<State>): void {
    this.#state = { ...this.#state, ...change };
    this.show(this.#state);
  }
}

/** What reading a text does to its facts is no step to undo. */
const startFrom: Step = (history, present) => ({ ...history, present });

const historyKey = ({ id, record }: Work) => `${id} ${record}`;

function questionOf(work: Work): Question {
  const { text, file, title, from, record, textField, language, resolver } = work;
  return { text, file, title, from, record, textField, language, resolver, known: knownOf(work) };
}
