/** Text with any Arabic in it reads right to left, even when it opens with a Latin word such as "Python". */
export function textDirection(text: string): 'rtl' | 'auto' {
  return /\p{Script=Arabic}/u.test(text) ? 'rtl' : 'auto';
}

/** Wraps someone's text for use inside a sentence, so that its direction cannot reorder the words around it. */
export function isolate(text: string): string {
  return `${textDirection(text) === 'rtl' ? '\u2067' : '\u2068'}${text}\u2069`;
}
