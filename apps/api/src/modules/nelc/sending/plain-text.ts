import { Parser } from 'htmlparser2';

/** A lone `<div>` or `List<String>` is what a programming course is about, and no markup. */
const LOOKS_LIKE_HTML = /<\/[a-z][a-z\d]*>|<br\s*\/?>/i;
const INLINE = /^(a|b|i|u|s|em|strong|span|font|code|sub|sup|mark|small)$/;
const UNSEEN = /^(script|style)$/;

function withoutHtml(html: string): string {
  let [text, isSeen] = ['', true];
  function meetTag(name: string, isOpening: boolean): void {
    if (UNSEEN.test(name)) isSeen = !isOpening;
    if (!INLINE.test(name)) text += '\n';
  }
  new Parser({
    onopentag: (name): void => meetTag(name, true),
    onclosetag: (name): void => meetTag(name, false),
    ontext(piece): void {
      if (isSeen) text += piece;
    },
  }).end(html);
  return text;
}

/** People type these marks in plain text too. A lone star is left, since it may be a multiplication. */
function withoutMarks(typed: string): string {
  return typed
    .replace(/!\[[^\]]*\]\([^)]*\)/g, '')
    .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/^ *(?:#{1,6}|[->*]) +|\*\*|`/gm, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Someone's text on one line, without markup or anything that NELC could take for a tag. */
export function plainText(typed: string): string {
  const text = withoutMarks(LOOKS_LIKE_HTML.test(typed) ? withoutHtml(typed) : typed);
  return text.replace(/<(?=[/!a-z])([^<>]*)(>?)/gi, (_tag, inside: string, end: string) => `‹${inside}${end && '›'}`);
}
