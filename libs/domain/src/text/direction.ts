/** Text with any Arabic in it reads right to left, even when it opens with a Latin word such as "Python". */
export function textDirection(text: string): 'rtl' | 'auto' {
  return /\p{Script=Arabic}/u.test(text) ? 'rtl' : 'auto';
}

/** A stretch of Latin words. One in brackets after another is part of it, as in "Python 3 (C++)". */
const LATIN_RUN = /(?:(?<![\p{L}\p{N}.])\.)?[a-z](?:[a-z\d+#]|[ .,&/-]+(?=[a-z\d])| ?\([a-z\d+# .]*\))*/giu;

/** Cuts out names such as C++ and .NET, whose signs right-to-left text would otherwise move to their other end. */
export function splitSignedNames(text: string): { text: string; isLtr: boolean }[] {
  const parts = [];
  let start = 0;
  const runs = textDirection(text) === 'rtl' ? text.matchAll(LATIN_RUN) : [];
  for (const { 0: run, index } of runs) {
    if (!/^\.|[+#]$/.test(run)) continue;
    parts.push({ text: text.slice(start, index), isLtr: false }, { text: run, isLtr: true });
    start = index + run.length;
  }
  return [...parts, { text: text.slice(start), isLtr: false }];
}

/** Wraps someone's text for use inside a sentence, so that its direction cannot reorder the words around it. */
export function isolate(text: string): string {
  const parts = splitSignedNames(text).map((part) => (part.isLtr ? `\u2066${part.text}\u2069` : part.text));
  return `${textDirection(text) === 'rtl' ? '\u2067' : '\u2068'}${parts.join('')}\u2069`;
}
