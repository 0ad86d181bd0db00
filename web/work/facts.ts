// Changes to known facts that need no text.
import {
  isGroup,
  type Known,
  type KnownEntity,
  type KnownLink,
  type Place,
  type Target,
} from "../../src/core/known.js";

/** The facts that are one name each. */
export const ROLES = ["topic", "speaker", "addressee"] as const;

export const countFacts = (known: Known = {}): number =>
  (known.links?.length ?? 0) + (known.entities?.length ?? 0) + ROLES.filter((role) => known[role]).length;

/** Without what is empty, so that equal facts are written alike. */
export function tidy({ entities = [], links = [], ...rest }: Known): Known {
  const filled = <Fields extends object>(fields: Fields) =>
    Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined && value?.length !== 0));
  const identified = entities.filter(({ name, mentions }) => name !== undefined || mentions?.length);
  const inOrder = links.toSorted((a, b) => a.start - b.start);
  return filled({ ...rest, formatVersion: undefined, entities: identified.map(filled), links: inOrder });
}

/** The facts with each target changed. A link that loses a target goes with it. */
export function withTargets(known: Known, change: (target: Target) => Target | undefined): Known {
  const link = (one: KnownLink): KnownLink[] => {
    if (!one.entity) return [one];
    const targets = [one.entity].flat().map(change);
    if (!targets.every((target) => target !== undefined)) return [];
    return [{ ...one, entity: isGroup(one.entity) ? targets : targets[0] }];
  };
  const entity = (one: KnownEntity) => ({
    ...one,
    mentions: one.mentions?.flatMap((at) => (change(at) as Place) ?? []),
  });
  return tidy({ ...known, links: known.links?.flatMap(link), entities: known.entities?.map(entity) });
}

/** The facts with each place moved, and without those whose place is gone. */
export function movePlaces(known: Known, move: <P extends Place>(place: P) => P | undefined): Known {
  const links = known.links?.flatMap((link) => move(link) ?? []);
  return withTargets({ ...known, links }, (target) => (typeof target === "string" ? target : move(target)));
}

/** The facts without the one that a refusal names, or nothing if it names none. */
export function withoutRefused(known: Known, refusal: string): Known | undefined {
  const [, list, index] = /^known\.(links|entities)\[(\d+)\]/.exec(refusal) ?? [];
  if (list !== "links" && list !== "entities") return undefined;
  return tidy({ ...known, [list]: known[list]?.toSpliced(Number(index), 1) });
}
