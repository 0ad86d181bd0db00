import { type Person, REFERENT_KINDS, type ReferentKind } from "../core/mention.js";
import type { Phrase } from "../core/syntax.js";
import { brokenLine, type Location, splitLines } from "./lines.js";

/** A head noun, a whole name, a coordination's conjunction, or an overt pronoun. */
export interface LabelledMention extends Phrase {
  readonly pronoun: boolean;
  /** `null` for a pronoun with no noun phrase to refer to; `e1+e2` for a group whose members are named apart. */
  readonly entity: string | null;
  /** Third person in form, and the person addressed: _usted_. */
  readonly formal?: boolean;
}

/** A dropped subject or possessor, at the word that carries its agreement. */
export interface LabelledZero extends Phrase {
  readonly role: "subject" | "possessor";
  readonly person: Person;
  readonly entity: string | null;
  readonly formal?: boolean;
}

/** A text with its pronouns, and all mentions of the entities that they refer to. */
export interface LabelledDocument {
  readonly id: string;
  readonly text: string;
  readonly mentions: readonly LabelledMention[];
  readonly zeros: readonly LabelledZero[];
  /** By entity, where the labels say it. */
  readonly kinds?: Readonly<Record<string, ReferentKind>>;
}

type Fields = Record<string, unknown>;

/** Reads a labelled set in JSON Lines. `file` names the source in errors. */
export function readLabelled(source: string, { file }: { file: string }): LabelledDocument[] {
  return splitLines(source).flatMap((line, index) =>
    line.trim() ? [readRecord(line, { file, line: index + 1 })] : [],
  );
}

function readRecord(line: string, location: Location): LabelledDocument {
  let record: Fields | null;
  try {
    record = JSON.parse(line);
  } catch (error) {
    throw brokenLine(location, `This line is not JSON (${(error as Error).message}). Write one record a line.`);
  }
  const { id = location.line, text, mentions, zeros, kinds } = record ?? {};
  if (typeof text !== "string" || !Array.isArray(mentions) || !Array.isArray(zeros)) {
    throw brokenLine(location, 'A labelled record needs "text", a string, and the lists "mentions" and "zeros".');
  }
  if (kinds !== undefined && !areKinds(kinds)) {
    throw brokenLine(location, `"kinds" must give each entity one of ${REFERENT_KINDS.join(", ")}.`);
  }
  const read = (list: unknown[], name: string, ownFault: (label: Fields) => string | undefined) =>
    list.map((item, index) => {
      const label = (item ?? {}) as Fields;
      const fault = labelFault(label, text) ?? ownFault(label);
      if (fault) throw brokenLine(location, `${name}[${index}] ${fault}.`);
      return { ...label, text: text.slice(label.start as number, label.end as number) };
    });
  return {
    id: String(id),
    text,
    mentions: read(mentions, "mentions", mentionFault) as LabelledMention[],
    zeros: read(zeros, "zeros", zeroFault) as LabelledZero[],
    ...(kinds && { kinds }),
  };
}

export function areKinds(kinds: unknown): kinds is Record<string, ReferentKind> {
  return (
    typeof kinds === "object" && kinds !== null && Object.values(kinds).every((kind) => REFERENT_KINDS.includes(kind))
  );
}

function labelFault(label: Fields, text: string): string | undefined {
  const [start, end] = [label.start, label.end] as [number, number];
  if (!Number.isInteger(start) || !Number.isInteger(end) || start < 0 || end <= start || end > text.length) {
    return `needs "start" and "end" within the text, 0 to ${text.length}`;
  }
  const found = text.slice(start, end);
  if (label.text !== undefined && label.text !== found) {
    return `is ${JSON.stringify(label.text)}, but its offsets give ${JSON.stringify(found)}. Count UTF-16 units`;
  }
  return label.entity === null || typeof label.entity === "string" ? undefined : 'needs "entity", a string or null';
}

function mentionFault({ pronoun }: Fields): string | undefined {
  return typeof pronoun === "boolean" ? undefined : 'needs "pronoun", true or false';
}

function zeroFault({ role, person }: Fields): string | undefined {
  if (role !== "subject" && role !== "possessor") return 'needs "role", "subject" or "possessor"';
  return person === 1 || person === 2 || person === 3 ? undefined : 'needs "person", 1, 2 or 3';
}
