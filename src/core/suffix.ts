/** The apostrophe of _O'Neill_ starts no suffix; the second one of _O'Neill'ın_ does, and so does that of _ALİ'NİN_. */
const SUFFIXED = /^(.+)(['’])(\p{Ll}*|(?<=...)\p{Lu}+)$/u;

/** Cuts a name at the apostrophe that sets off its suffix: _Ayşe'nin_, _John's_. */
export function splitSuffix(form: string): { stem: string; apostrophe?: string; suffix?: string } {
  const [, stem = form, apostrophe, suffix] = SUFFIXED.exec(form) ?? [];
  return { stem, apostrophe, suffix };
}

export const withoutSuffix = (form: string): string => splitSuffix(form).stem;

export const hasSuffix = (form: string): boolean => SUFFIXED.test(form);
