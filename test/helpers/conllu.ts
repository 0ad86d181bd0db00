/**
 * CoNLL-U from lines whose columns are separated by spaces. A line may stop early, and a last column that starts with
 * `Entity=`, `Space` or `SplitAnte=` is MISC: `1 Ana Ana PROPN Entity=(e1--1)`.
 */
export function conllu(lines: string): string {
  const expanded = lines
    .trim()
    .split("\n")
    .map((indented) => {
      const line = indented.trim();
      if (line === "" || line.startsWith("#")) return line;
      const cells = line.split(/ +/);
      const misc = /^(Entity=|Space|SplitAnte=)/.test(cells.at(-1) ?? "") ? cells.pop() : cells[9];
      return [...Array.from({ length: 9 }, (_, column) => cells[column] ?? "_"), misc ?? "_"].join("\t");
    });
  return `${expanded.join("\n")}\n\n`;
}
