// The search for the best order of a zero's preferences.

import { PREFERENCES, type Preference } from "../../core/explanation/preferences.js";
import { seededRandom } from "../../core/random.js";
import type { Candidate } from "../../resolve/engine/memory.js";
import { TIE_BREAKERS } from "../../resolve/engine/narrow.js";
import { MEASURES } from "../../resolve/supar/preferences.js";
import { orderOf, type SuparSettings } from "../../resolve/supar/settings.js";
import { sum } from "../counts.js";
import { type Observer, type ReadText, runSupar } from "./observe.js";

const ROUNDS = 3;
const RESTARTS = 4;

type Order = readonly Preference[];

/**
 * A zero's choice, frozen. A candidate is reduced to the preferences that it meets, a bit each; of those that meet the
 * same ones only the winner of the tie-breakers matters.
 */
type Choice = readonly { readonly met: number; readonly right: boolean }[];

/**
 * Answers feed later decisions, so an order's true score takes a whole run. Each round freezes the choices of one run,
 * climbs on those, which is far cheaper, and keeps the result only if a new run confirms it.
 */
export function searchOrder(texts: readonly ReadText[], settings: SuparSettings, seed: number): Order {
  const random = seededRandom(seed);
  let best = run(texts, settings, orderOf(settings));
  for (let round = 0; round < ROUNDS && best.choices.length > 0; round++) {
    const { choices, order } = best;
    const starts = [order, ...Array.from({ length: RESTARTS }, () => shuffled(order, random))];
    const top = starts.map((start) => climb(choices, start)).reduce((a, b) => (b.right > a.right ? b : a));
    if (top.order === order) break;
    const tried = run(texts, settings, top.order);
    if (tried.right <= best.right) break;
    best = tried;
  }
  return best.order;
}

function run(texts: readonly ReadText[], settings: SuparSettings, order: Order) {
  const choices: Choice[] = [];
  const freeze: Observer = (scene, _, isAnswer) => {
    const byTies = (a: Candidate, b: Candidate) =>
      TIE_BREAKERS.map((rule) => Number(MEASURES[rule](b, scene)) - Number(MEASURES[rule](a, scene))).find(Boolean) ??
      0;
    const winners = new Map<number, Candidate>();
    for (const candidate of scene.fitting.toSorted(byTies)) {
      const met = sum(PREFERENCES.entries(), ([bit, name]) => Number(MEASURES[name](candidate, scene)) << bit);
      if (!winners.has(met)) winners.set(met, candidate);
    }
    const choice = [...winners].map(([met, winner]) => ({ met, right: isAnswer(winner) }));
    if (choice.some(({ right }) => right) && !choice.every(({ right }) => right)) choices.push(choice);
  };
  const right = sum(texts, (text) => runSupar(text, { ...settings, preferences: order }, freeze));
  return { order, choices, right };
}

function score(choices: readonly Choice[], order: Order): number {
  // To filter by each preference in turn is to compare the bits as one number, the first preference highest.
  const ranks = new Uint16Array(1 << PREFERENCES.length);
  for (const [bit, name] of PREFERENCES.entries()) {
    const weight = order.includes(name) ? 1 << (order.length - order.indexOf(name)) : 0;
    for (let lower = 0; lower < 1 << bit; lower++) ranks[lower + (1 << bit)] = (ranks[lower] ?? 0) + weight;
  }
  let total = 0;
  for (const choice of choices) {
    let [best, isRight] = [-1, false];
    for (const { met, right } of choice) {
      const rank = ranks[met] ?? 0;
      if (rank <= best) continue;
      best = rank;
      isRight = right;
    }
    if (isRight) total++;
  }
  return total;
}

/** Moves one preference at a time to wherever it gains most, until no move gains. */
function climb(choices: readonly Choice[], start: Order): { order: Order; right: number } {
  let best = { order: start, right: score(choices, start) };
  for (let from: Order | undefined; from !== best.order; ) {
    from = best.order;
    for (const [index, name] of from.entries()) {
      for (const place of from.keys()) {
        const order = from.toSpliced(index, 1).toSpliced(place, 0, name);
        const right = score(choices, order);
        if (right > best.right) best = { order, right };
      }
    }
  }
  return best;
}

function shuffled(order: Order, random: () => number): Order {
  return order
    .map((name) => ({ name, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ name }) => name);
}
