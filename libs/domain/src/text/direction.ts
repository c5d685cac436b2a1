/** What `isolate` has wrapped, with the names that it pinned inside. */
const ISOLATED = /[\u2067\u2068](?:[^\u2066-\u2069]|\u2066[^\u2066-\u2069]*\u2069)*\u2069/g;

/**
 * Text with any Arabic in it reads right to left, even when it opens with a Latin word such as "Python". An isolated
 * name does not turn the sentence around it.
 */
export function textDirection(text: string): 'rtl' | 'auto' {
  const sentence = text.replace(ISOLATED, '');
  return /\p{Script=Arabic}/u.test(/\p{L}/u.test(sentence) ? sentence : text) ? 'rtl' : 'auto';
}

/** A line of code whose first Arabic is inside a string, as in `print("مرحباً")`. */
const CODE_WITH_ARABIC_STRING = /^\s*[a-z]\P{Script=Arabic}*[(=] ?["'`]/iu;

/** Each line, with its line break and its direction. One with no letters, such as `}`, follows the line above. */
export function directedLines(text: string): { text: string; direction: 'rtl' | 'auto' }[] {
  let direction = textDirection(text);
  return (text.match(/[^\n]*\n|[^\n]+/g) ?? []).map((line) => {
    if (/\p{L}/u.test(line)) direction = CODE_WITH_ARABIC_STRING.test(line) ? 'auto' : textDirection(line);
    return { text: line, direction };
  });
}

/** A single sign that touches the word before it is that word's punctuation, and a single hyphen is a bullet. */
const LEADING_SIGN = String.raw`\+\+|--|<\/?|(?<![\p{L}\p{N}.!])[.#$@*&!~_/\\]`;
const JOINER = String.raw`[ .,:;&|/\\=<>*%^!$@+-]+(?=[a-z\d])`;
const INSIDE = String.raw`[^()[\]\n\p{Script=Arabic}]`;
/** Brackets after a word are part of it, as in "Python 3 (C++)" and `f(g(x))`. */
const BRACKETS = String.raw` ?[([](?:${INSIDE}|[([]${INSIDE}*[)\]])*[)\]]`;
/** A stretch of Latin words or of code. */
const LATIN_RUN = new RegExp(String.raw`(?:${LEADING_SIGN})?[a-z](?:[a-z\d_+#]|${JOINER}|${BRACKETS}|--|[;>])*`, 'giu');
const SIGN_AT_AN_END = /^[^a-z]|(?:[_+#;>-]|\(\)|\[\])$/i;

/** Cuts out the likes of C++, .NET, ++i and f(), whose signs right-to-left text would move to their other end. */
export function splitSignedNames(text: string): { text: string; isLtr: boolean }[] {
  const parts = [];
  let start = 0;
  const runs = textDirection(text) === 'rtl' ? text.matchAll(LATIN_RUN) : [];
  for (const { 0: run, index } of runs) {
    if (!SIGN_AT_AN_END.test(run)) continue;
    parts.push({ text: text.slice(start, index), isLtr: false }, { text: run, isLtr: true });
    start = index + run.length;
  }
  return [...parts, { text: text.slice(start), isLtr: false }];
}

/** The same with invisible marks, for where there is no markup. */
export function pinSigns(text: string): string {
  return splitSignedNames(text)
    .map((part) => (part.isLtr ? `\u2066${part.text}\u2069` : part.text))
    .join('');
}

/** Wraps someone's text for use inside a sentence, so that its direction cannot reorder the words around it. */
export function isolate(text: string): string {
  return `${textDirection(text) === 'rtl' ? '\u2067' : '\u2068'}${pinSigns(text)}\u2069`;
}
