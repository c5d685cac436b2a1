import { asMarkdown } from '@mirqat/domain';
import { markdownToHtml } from '@mirqat/domain/html';
import fc from 'fast-check';
import { readMarkdown } from './read-markdown';
import { schema } from './schema';
import { writeMarkdown } from './write-markdown';

const { nodes, marks } = schema;
const again = (markdown) => writeMarkdown(readMarkdown(markdown));

it.each([
  '',
  'سطر\nوسطر تحته\n\nفقرة ثانية',
  '# واحد\n\n## اثنان\n\n###### ستة',
  '**عريض** و*مؤكد* و~~مشطوب~~ و`code`',
  '**عريض فيه *توكيد* ثم [لون](style:red) وينتهي**',
  'مِ[نْ](style:green) [بَ](style:red,underline)عْدِ',
  'H[2](style:sub)O و س[٢](style:sup)',
  'أكمل:[     ](style:underline).',
  '- [ ] لم يتم\n- [x] تم',
  '- أ\n  - فرع\n    1. أعمق\n- ب',
  '- واسعة\n\n- الأسطر',
  '- أولى\n\n* ثانية',
  '7. سبعة\n8. ثمانية',
  '> اقتباس\n>\n> > في اقتباس',
  'نص[^1]\n\n[^1]: حاشية\n\n    من فقرتين',
  '[الدليل][d]\n\n[d]: https://example.com/d "عنوان"',
  '[//]: # "ملاحظة للمدرس"',
  '````md title\n```js\nlet a = "$x$";\n```\n````',
  '```\n\n  مسافات\n\n```',
  'احسب $\\frac{س^٢}{٣}$ ثم\n\n$$\nx = \\sqrt{2}\n$$',
  '![مثلث](/api/files/abc "الشكل ١")',
  '[![شعار](https://example.com/a.png)](https://example.com)',
  '2\\*3\\*4 و \\_a\\_ و\\[ب]',
  '1\\. ليست قائمة\n\\# ولا عنواناً',
  'قبل\n\n---\n\nبعد',
  'سطر\n\\\nبعد سطر فارغ',
])('writes %j as it was', (markdown) => {
  expect(again(markdown)).toBe(markdown);
});

it.each([
  '5$ أو 10$',
  '$5-$10 و\\$x\\$',
  '2*3*4 و snake_case_name',
  'وسم <b>عريض</b> و<script>alert(1)</script>',
  'عنوان\n=====\n\n    شفرة بمسافات',
  '* نجمة\n* أخرى\n\n1) قوس',
  '1. خطوة\n\n   ```py\n   print(1)\n   ```\n\n   شرح\n2. خطوة',
  '- بند\n  > اقتباس\n- بند\n  ```\n  a\n  ```\n  بعده',
  'سطر  \nبمسافتين\\\nوبشرطة',
  '|أ|ب|\n|:-:|--:|\n|`a\\|b`|$\\|x\\|$|\n|||\n|سطر&#10;وسطر|**ع**|',
  'https://example.com/a_b_c و www.example.com و a@example.com',
  '[مختصر] و[مطوي][] و![صورة][p]\n\n[مختصر]: /a\n[مطوي]: /b\n[p]: /api/files/x',
  '&amp; &lt; &copy; a&nbsp;b \\& `` a`b ``',
  '[خطر](javascript:alert(1)) و[مسافة](<a b>)',
  'a\r\nb\r\n\r\nc',
  '-\n- بعد بند فارغ',
])('keeps how %j is shown', (markdown) => {
  expect(markdownToHtml(again(markdown))).toBe(markdownToHtml(markdown));
  expect(again(again(markdown))).toBe(again(markdown));
});

it.each(['https://example.com/a_b_c?x=1&y=2', 'انظر www.example.com/~a_b', 'first_last@example.com'])(
  'opens and saves the address in the plain text %j as it was typed',
  (typed) => {
    const opened = asMarkdown(typed, 'plain');

    expect(readMarkdown(opened).textContent).toBe(typed);
    expect(readMarkdown(again(opened)).textContent).toBe(typed);
  },
);

it('keeps a block of HTML as the text that readers see', () => {
  const html = '<div class="a">\n*نص*\n</div>';
  const doc = readMarkdown(again(html));

  expect(doc.textBetween(0, doc.content.size)).toBe(html);
});

it('stores neither empty paragraphs, nor spaces at the ends, nor a picture that is on its way', () => {
  const bold = [marks.bold.create()];
  const doc = nodes.doc.create(null, [
    nodes.paragraph.create(),
    nodes.paragraph.create(null, [schema.text(' كلمة ', bold), schema.text('ثم '), nodes.lineBreak.create()]),
    nodes.paragraph.create(null, nodes.picture.create({ upload: 'one' })),
  ]);

  expect(writeMarkdown(doc)).toBe('**كلمة** ثم');
});

it('reads back every letter with the styles that it was given', () => {
  const styles = [marks.bold, marks.emphasis, marks.underline].map((type) => type.create());
  const letters = fc.constantFrom(...'ابx2٣ .:(*_$[]!<#-\\`|&');
  const piece = fc.tuple(
    fc.oneof(
      { weight: 6, arbitrary: fc.string({ unit: letters, minLength: 1, maxLength: 4 }) },
      fc.constantFrom(nodes.lineBreak.create(), nodes.formula.create({ tex: 'x^2' })),
    ),
    fc.subarray([...styles, marks.colour.create({ name: 'red' })]),
  );
  const described = (paragraph) =>
    paragraph.children.flatMap((node) =>
      node.type === nodes.lineBreak
        ? []
        : [...(node.text?.replaceAll(' ', '') ?? '∑')].map((sign) => sign + node.marks.map(({ type }) => type.name)),
    );
  fc.assert(
    fc.property(fc.array(piece, { minLength: 1, maxLength: 6 }), (pieces) => {
      const paragraph = nodes.paragraph.create(
        null,
        pieces.map(([content, given]) => {
          const set = given.reduce((all, mark) => mark.addToSet(all), []);
          return typeof content === 'string' ? schema.text(content, set) : content.mark(set);
        }),
      );
      const markdown = writeMarkdown(nodes.doc.create(null, paragraph));
      expect([markdown, readMarkdown(markdown).children.flatMap(described)]).toEqual([markdown, described(paragraph)]);
    }),
    { seed: 20, numRuns: 300 },
  );
});
