import type { Language } from "../../src/core/syntax.js";
import type { JudgedAnalysis } from "../../src/pipeline.js";
import type { DownloadName } from "../../web/messages.js";
import { type Connection, Desk } from "../../web/work/desk.js";
import { Session } from "../../web/work/session.js";
import { Shelf } from "../../web/work/shelf.js";
import { newWork, type Work } from "../../web/work/work.js";
import { judged, SAW, verb } from "../helpers/judged.js";

/** _Luis vio a Eva. Sonrió. Habló._ The model is unsure of _Sonrió_, and _Habló_ hangs on it. */
export const STORY = judged(
  "es",
  `${SAW} ./PUNCT/2:punct | ${verb("Sonrió=sonreír")} ./PUNCT/1:punct | ${verb("Habló=hablar")} ./PUNCT/1:punct`,
  {
    Luis: { kind: "he" },
    Eva: { kind: "she" },
    Sonrió: { to: { Eva: 0.6, Luis: 0.4 } },
    Habló: { to: { Sonrió: 1 } },
  },
);

/** `localStorage`, with room for `quota` characters. */
export function memory(quota = Infinity): Storage {
  const items = new Map<string, string>();
  return {
    get length() {
      return items.size;
    },
    key: (at) => [...items.keys()][at] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem(key, value) {
      if ([...new Map(items).set(key, value).values()].join("").length > quota) throw new Error("Quota exceeded");
      items.set(key, value);
    },
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  };
}

/** A desk whose model knows only `readings`, and finds nothing in any other text. `hold` makes it wait until stopped. */
export function bench(readings: readonly JudgedAnalysis[] = [STORY], storage = memory()) {
  const model = { read: [] as string[], hold: (_: string) => false };
  const session = new Session({
    async judge(text: string, { language, signal }) {
      model.read.push(text);
      if (model.hold(text)) await new Promise((_, reject) => signal.addEventListener("abort", reject));
      const analysis = { language, text, sentences: [], mentions: [] };
      const nothing = { analysis, context: { linked: { ...STORY.context.linked, pointers: [] } } };
      return readings.find(({ analysis }) => analysis.text === text.trimEnd()) ?? nothing;
    },
  });
  let current = new AbortController();
  const connection: Connection = {
    answer(request, tell) {
      connection.stop();
      const { signal } = current;
      return session
        .answer(request, { signal, tell })
        .catch((error) => (signal.aborted ? undefined : Promise.reject(error)));
    },
    download: (request) => session.download(request, { tell() {} }),
    stop() {
      current.abort();
      current = new AbortController();
    },
  };
  let clock = 0;
  const desk = new Desk(
    connection,
    new Shelf(
      () => storage,
      () => clock++,
    ),
    () => {},
  );
  const document = () => desk.state.answer.document;
  return {
    desk,
    model,
    storage,
    document,
    /** The name of each pronoun's entity. */
    who: () => document().pronouns.map(({ entity }) => document().entities[entity].name),
    english: () => document().pronouns.map(({ english }) => english),
    idOf: (name: string) => document().entities.findIndex((entity) => entity.name === name),
    at: (words: string) => ({
      start: document().text.indexOf(words),
      end: document().text.indexOf(words) + words.length,
    }),
    download: (download: DownloadName) => desk.download({ download, mode: "names" }),
  };
}

/** A bench with the first reading's text open. */
export async function opened(readings: readonly JudgedAnalysis[] = [STORY], fields: Partial<Work> = {}) {
  const made = bench(readings);
  const { text, language } = readings[0].analysis;
  await made.desk.add(newWork(text, { language: language as Language, ...fields }));
  return made;
}
