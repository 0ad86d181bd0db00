/** Soft hyphens, zero-width characters, byte-order and direction marks; not the joiner or tags inside an emoji. */
const INVISIBLE = /(?!\u200D\p{Extended_Pictographic}|[\u{E0020}-\u{E007F}])\p{Cf}/gu;

export interface VisibleText {
  readonly text: string;
  /** Where the character at `offset` stands in the original. Offsets must be asked for in rising order. */
  originalOffset(offset: number): number;
}

/** Takes the invisible characters out, so that no rule has to allow for them. */
export function visibleText(original: string): VisibleText {
  const removedAt: number[] = [];
  const text = original.replace(INVISIBLE, (character, offset: number) => {
    const at = offset - removedAt.length;
    for (let unit = 0; unit < character.length; unit++) removedAt.push(at);
    return "";
  });
  let removed = 0;
  return {
    text,
    originalOffset(offset) {
      while ((removedAt[removed] ?? Infinity) <= offset) removed++;
      return offset + removed;
    },
  };
}
