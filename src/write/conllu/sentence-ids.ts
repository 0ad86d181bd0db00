const SENTENCE_ID = /^(#[ \t]*sent_id[ \t]*=[ \t]*)(.+)/gm;
const PARALLEL_ID = /^#[ \t]*(parallel_id[ \t]*=[ \t]*(.+))/gm;

/** For the parts of one file, in order: a `sent_id` that has been used gets a suffix, as in `0-2`. */
export function uniqueSentenceIds(): (conllu: string) => string {
  /** Each id so far, with the last suffix that was tried for it. */
  const used = new Map<string, number>();
  const parallel = new Set<string>();
  // Translations of a sentence share this id, which a suffix would make false. So its line gets another name.
  const once = (line: string, pair: string, id: string) => {
    if (parallel.has(id)) return `# repeated_${pair}`;
    parallel.add(id);
    return line;
  };
  return (conllu) =>
    conllu.replace(PARALLEL_ID, once).replace(SENTENCE_ID, (_, name: string, id: string) => {
      let [unique, suffix] = [id, used.get(id) ?? 1];
      while (used.has(unique)) unique = `${id}-${++suffix}`;
      used.set(unique, 1).set(id, suffix);
      return name + unique;
    });
}
