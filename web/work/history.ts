const MOST_STEPS = 500;

/** A value with those before it and those that were undone. */
export interface History<Value> {
  readonly past: readonly Value[];
  readonly present: Value;
  readonly future: readonly Value[];
}

export const startHistory = <Value>(present: Value): History<Value> => ({ past: [], present, future: [] });

/** A change that changes nothing is no step. */
export function advance<Value>(history: History<Value>, present: Value): History<Value> {
  if (JSON.stringify(present) === JSON.stringify(history.present)) return history;
  return { past: [...history.past, history.present].slice(-MOST_STEPS), present, future: [] };
}

export function undo<Value>({ past, present, future }: History<Value>): History<Value> | undefined {
  const last = past.at(-1);
  return last === undefined ? undefined : { past: past.slice(0, -1), present: last, future: [present, ...future] };
}

export function redo<Value>({ past, present, future: [next, ...later] }: History<Value>): History<Value> | undefined {
  return next === undefined ? undefined : { past: [...past, present], present: next, future: later };
}
