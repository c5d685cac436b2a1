import { markdownAsLine, textAsLine } from './excerpt';
import { asMarkdown } from './text-format';

it.each([
  ['## عنوان\n\n- **أول**\n- *ثان* و~~ثالث~~\n\n> اقتباس', 'عنوان أول ثان وثالث اقتباس'],
  ['مِ[نْ](style:red,underline) [بعد](https://a.sa) ![شكل](/api/files/a)', 'مِنْ بعد'],
  ['2\\*3\\*4 و`a_b*c*` وsnake_case_name', '2*3*4 وa_b*c* وsnake_case_name'],
  ['أول و*ثان* ![شكل][1]\n\n[1]: /api/files/a', 'أول وثان'],
  ['5$ أو 10$', '5$ أو 10$'],
  ['&#x35;$x$', '5x'],
  ['| أ | ب |\n| - | - |\n| $\\|x\\|$ | 2 |', 'أ ب |x| 2'],
  ['```js\nlet a = `$x$`;\n```\nبعد', 'let a = `$x$`; بعد'],
  ['أوجد $\\frac{س+١}{٢} \\le \\sqrt{ص}$', 'أوجد (س+١)/٢ ≤ √ص'],
  ['$x^2 + y^{n+1} = 90^\\circ$', 'x² + y^(n+1) = 90°'],
  ['$٢\\frac{١}{٣}$', '٢ ١/٣'],
  ['$$\n\\sqrt[3]{a \\times b} \\text{ سم}\n$$', '∛(a × b) سم'],
  ['$\\left(\\sin x\\right)$ و$\\ce{H2O}$', '(sin x) وH2O'],
])('reads %j as a line', (markdown, line) => expect(markdownAsLine(markdown)).toBe(line));

it.each(['2*3*4', '- [a](b) $x$ `c` <d> | \\ &#35;', '# 1. _a_'])('gives back the plain text %j', (typed) => {
  expect(textAsLine(typed, 'plain')).toBe(typed);
  expect(textAsLine(asMarkdown(typed, 'plain'), 'markdown')).toBe(typed);
});

it('does not overflow on a formula that is nested without end', () =>
  expect(markdownAsLine(`$${'\\sqrt{'.repeat(10_000)}x$`)).toContain('x'));
