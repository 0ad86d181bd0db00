// Carries corrections through an edit of their text.
import { diffArrays } from "diff";
import type { Place } from "../../src/core/known.js";
import { firstIndex } from "../../src/core/search.js";
import { formatOfText, isRecordFormat } from "../../src/read/formats.js";
import { movePlaces } from "./facts.js";
import { countCorrections, newId, newWork, type Work } from "./work.js";

/** In words and marks. Comparing takes time that grows with its square. */
const LONGEST_EDIT = 2000;
const WORD = /[\p{L}\p{M}\p{N}]+|\S/gu;

interface KeptWord {
  readonly start: number;
  readonly end: number;
  readonly shift: number;
}

/** The words that both texts have, or nothing if the new one is another text. */
function keptWords(before: string, after: string): KeptWord[] | undefined {
  const [old, now] = [[...before.matchAll(WORD)], [...after.matchAll(WORD)]];
  // The library would count a long addition or cut towards its limit.
  const same = (at: number) => old.at(at)?.[0] === now.at(at)?.[0];
  const shorter = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shorter && same(head)) head++;
  while (head + tail < shorter && same(-1 - tail)) tail++;
  const middle = (words: RegExpExecArray[]) => words.slice(head, words.length - tail).map(([word]) => word);
  const changes = diffArrays(middle(old), middle(now), { maxEditLength: LONGEST_EDIT }) ?? [];

  const kept: KeptWord[] = [];
  const keep = (from: number, to: number, count: number) => {
    for (const [at, { 0: word, index }] of old.slice(from, from + count).entries())
      kept.push({ start: index, end: index + word.length, shift: (now[to + at]?.index ?? 0) - index });
  };
  keep(0, 0, head);
  let [from, to] = [head, head];
  for (const { added, removed, count } of changes) {
    if (!added && !removed) keep(from, to, count);
    if (!added) from += count;
    if (!removed) to += count;
  }
  keep(old.length - tail, now.length - tail, tail);
  // Two files of subtitles share most of their digits and marks.
  const countWords = (words: readonly string[]) => words.filter((word) => /\p{L}/u.test(word)).length;
  const fewer = Math.min(...[old, now].map((words) => countWords(words.map(([word]) => word))));
  return 2 * countWords(kept.map(({ start, end }) => before.slice(start, end))) > fewer ? kept : undefined;
}

/** The work with a new text. If that costs a correction, or is another text, it has a new id and the old one stays. */
export function edited(work: Work, text: string): Work {
  if (text === work.text) return { ...work, draft: undefined };
  const kept = keptWords(work.text, text);
  if (!kept) return newWork(text, { language: work.language, resolver: work.resolver });
  const next = { ...work, text, draft: undefined };
  // A record's offsets are its own. Those that no longer fit are found when it is resolved.
  if (isRecordFormat(work.from ?? formatOfText(text)))
    return countCorrections(work) > 0 ? { ...next, id: newId() } : next;

  const move = <P extends Place>(place: P): P | undefined => {
    const { start = Infinity, shift = 0 } = kept[firstIndex(kept, ({ end }) => end > place.start)] ?? {};
    const moved = { ...place, start: place.start + shift, end: place.end + shift };
    const isWhole = text.slice(moved.start, moved.end) === work.text.slice(place.start, place.end);
    return start <= place.start && isWhole ? moved : undefined;
  };
  const carried: Work = { ...next, known: work.known[0] ? { 0: movePlaces(work.known[0], move) } : {} };
  return countCorrections(carried) < countCorrections(work) ? { ...carried, id: newId() } : carried;
}
