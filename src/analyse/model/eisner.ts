/**
 * The best projective tree with one root (Eisner 1996). `score(d, h)` rates word `d` as a dependent of word `h`, and
 * `score(d, d)` as the root. Returns each word's head, counted from 1, with 0 for the root.
 */
export function bestTree(size: number, score: (dependent: number, head: number) => number): number[] {
  // A span's cell is [head * size + far end]. An open span ends in the head's dependent, a closed one in its subtree.
  const [open, closed] = [new Float32Array(size * size), new Float32Array(size * size)];
  const [openSplit, closedSplit] = [new Int16Array(size * size), new Int16Array(size * size)];
  const close = (head: number, end: number) => {
    const step = Math.sign(end - head);
    let best = -Infinity;
    for (let middle = head + step; middle !== end + step; middle += step) {
      const total = (open[head * size + middle] as number) + (closed[middle * size + end] as number);
      if (total > best) {
        best = total;
        closedSplit[head * size + end] = middle;
      }
    }
    closed[head * size + end] = best;
  };
  for (let width = 1; width < size; width++) {
    for (let left = 0, right = width; right < size; left++, right++) {
      let [best, split] = [-Infinity, left];
      for (let middle = left; middle < right; middle++) {
        const total = (closed[left * size + middle] as number) + (closed[right * size + middle + 1] as number);
        if (total > best) {
          best = total;
          split = middle;
        }
      }
      open[left * size + right] = best + score(right, left);
      open[right * size + left] = best + score(left, right);
      openSplit[left * size + right] = split;
      close(left, right);
      close(right, left);
    }
  }

  const heads: number[] = Array(size).fill(0);
  const attach = (head: number, end: number): void => {
    if (head === end) return;
    const dependent = closedSplit[head * size + end] as number;
    const [left, right] = head < dependent ? [head, dependent] : [dependent, head];
    const split = openSplit[left * size + right] as number;
    heads[dependent] = head + 1;
    attach(left, split);
    attach(right, split + 1);
    attach(dependent, end);
  };
  const totals = heads.map(
    (_, word) => score(word, word) + (closed[word * size] as number) + (closed[word * size + size - 1] as number),
  );
  const root = totals.indexOf(Math.max(...totals));
  attach(root, 0);
  attach(root, size - 1);
  return heads;
}
