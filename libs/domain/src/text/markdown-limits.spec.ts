import { isSlowToAutolink, markdownExcess } from './markdown-limits';

const lines = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => line(index)).join('\n');

it.each([
  ['nested quotes', `نص\n\n${'>'.repeat(31)} نص`, 'depth', 3],
  ['nested lists on one line', `${'- 1. '.repeat(16)}نص`, 'depth', 1],
  ['lists nested by indentation', lines(200, (index) => `${'  '.repeat(index)}- نص`), 'depth', 61],
  ['nested emphasis', `${'*a '.repeat(31)}${'a* '.repeat(31)}`, 'depth', 1],
  ['nested pictures', `${'!['.repeat(31)}a${'](b)'.repeat(31)}`, 'depth', 1],
  ['open emphases', `${'*a '.repeat(17_000)}a* `, 'paragraphMarks', 1],
  ['open emphases over many lines', lines(4000, () => '*a'), 'paragraphMarks', 2001],
  ['unfinished links', '[a](b '.repeat(51), 'loose', 1],
  ['unfinished code after escaped backticks', '\\`` '.repeat(51), 'loose', 1],
  ['a wide table of short rows', `${'|a'.repeat(200)}\n${'|-'.repeat(200)}\n${'a\n'.repeat(200)}`, 'marks', 50],
  ['too many lines', 'a\n'.repeat(5000), 'lines', 5001],
  ['what only looks like code', `<div>\n\`\`\`\n\n${'>'.repeat(31)}`, 'depth', 4],
  ['old line endings', `\`\`\`\r\`\`\`\r${'>'.repeat(31)}`, 'depth', 3],
])('refuses %s, and names the line', (_, text, limit, line) => {
  expect(markdownExcess(text)).toEqual({ limit, line });
});

it.each([
  ['quotes at the limit', `${'>'.repeat(30)} نص`],
  [
    'a long lesson',
    '## عنوان\n\nفقرة فيها **توكيد** و`code` و[رابط](https://example.com/a_b).\n\n- بند\n  - فرع\n\n'.repeat(600),
  ],
  ['a long table', `| أ | ب | ج |\n| - | - | - |\n${'| 1 | `x_y` | 3 |\n'.repeat(500)}`],
  ['anything in fenced code', `\`\`\`\n${'>'.repeat(3000)}\n${'*a '.repeat(17_000)}\n\`\`\``],
  ['rules and blanks to fill in', `${'_'.repeat(400)}\n\n${'الاسم: ________ '.repeat(100)}`],
  ['arithmetic', lines(300, () => 'a * b + x[i] < y_1')],
])('takes %s', (_, text) => {
  expect(markdownExcess(text)).toBeNull();
});

it('spares the search for addresses only where a long paragraph follows a bracket', () => {
  const words = 'word '.repeat(500);
  expect([`[${words}`, `[${words.replaceAll(' ', '\n')}`].map(isSlowToAutolink)).toEqual([true, true]);
  expect([words, `${words}[a](b)`, `[a\r\n\r\n${words}`].map(isSlowToAutolink)).toEqual([false, false, false]);
});
