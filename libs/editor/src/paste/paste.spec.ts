/** @jest-environment jest-environment-jsdom */
import { writeMarkdown } from '../document/write-markdown';
import { readHtml } from './read-html';

function pasted(html) {
  const [notices, files] = [[], []];
  const doc = readHtml(html, {
    upload: (file) => `upload-${files.push(file)}`,
    notify: (notice) => notices.push(notice),
    t: ({ wording }, { number } = {}) => wording.en.replace('{{number}}', number),
  });
  return { doc, markdown: writeMarkdown(doc), notices, files };
}

const run = (text) => `<i><span style='font-family:"Cambria Math"'><m:r>${text}</m:r></span></i>`;
const part = (name, ...content) => `<m:${name}>${content.join('')}</m:${name}>`;
const setting = (name, value) => `<m:${name} m:val="${value}"/>`;
const equation = (omml) =>
  `<!--[if gte msEquation 12]>${omml}<![endif]--><![if !msEquation]><span><!--[if gte vml 1]><v:shape></v:shape><![endif]--><img src="file:///C:/clip_image001.png"></span><![endif]>`;

it.each([
  [part('f', part('fPr', part('ctrlPr')), part('num', run('س')), part('den', run('٢'))), '\\frac{س}{٢}'],
  [part('rad', part('radPr', setting('degHide', 'on')), '<m:deg/>', part('e', run('𝑥−1'))), '\\sqrt{x-1}'],
  [part('sSup', part('e', run('x')), part('sup', run('2'))) + run('&lt;5%'), 'x^{2}<5\\%'],
  [part('func', part('fName', run('sin')), part('e', part('d', part('e', run('θ'))))), '\\sin \\left(\\theta\\right)'],
  [
    part(
      'd',
      part('dPr', setting('begChr', '{'), setting('endChr', '')),
      part('e', part('eqArr', part('e', run('x=1')), part('e', run('y=2')))),
    ),
    '\\begin{cases} x=1 \\\\ y=2 \\end{cases}',
  ],
  [
    part(
      'nary',
      part('naryPr', setting('chr', '∑')),
      part('sub', run('i')),
      part('sup', run('n')),
      part('e', run('i')),
    ),
    '\\sum_{i}^{n} i',
  ],
])('reads Word’s equation %#, and not its picture', (omml, tex) => {
  const { markdown, notices } = pasted(`<p class=MsoNormal>احسب ${equation(part('oMath', omml))} الآن<o:p></o:p></p>`);

  expect(markdown).toBe(`احسب $${tex}$ الآن`);
  expect(notices).toEqual([]);
});

it('keeps the structure of a Word document', () => {
  const item = (text) =>
    `<p class=MsoListParagraph style='mso-list:l0 level1 lfo1'><![if !supportLists]><span style='font-family:Symbol'><span style='mso-list:Ignore'>·<span>&nbsp;</span></span></span><![endif]>${text}</p>`;
  const { markdown } = pasted(
    `<style>p{color:red}</style><p class=MsoTitle>الهندسة</p>${item('<b>أ</b>')}${item('س<sup>2</sup>')}
     <p><u><span style='color:#C00000'>نق</span></u> <span style='font-family:Symbol'>p</span></p>
     <table><tr><td><p>أ</p><p>ب</p></td><td>ج</td></tr><tr><td>1</td><td>2</td></tr></table>`,
  );

  expect(markdown.replace(/ +/g, ' ').replace(/--+/g, '-')).toBe(
    '# الهندسة\n\n- **أ**\n- س[2](style:sup)\n\n[نق](style:red,underline) π\n\n| أ ب | ج |\n| - | - |\n| 1 | 2 |',
  );
});

it('reads Google Docs', () => {
  const { markdown } = pasted(
    `<b style="font-weight:normal" id="docs-internal-guid-1"><p><span style="font-weight:700">عريض</span><span style="font-weight:400;color:#000000"> عادي</span></p><br><ol><li><p>بند</p></li></ol></b><br class="Apple-interchange-newline">`,
  );

  expect(markdown).toBe('**عريض** عادي\n\n1. بند');
});

it('uploads the pictures that came with the text, and counts those that did not', () => {
  const { doc, files, notices } = pasted(
    '<p><img alt="مثلث" src="data:image/png;base64,AAEC"><img src="file:///C:/a.png"><img src="http://example.com/a.png">نص</p>',
  );

  expect(files.map(({ type, size }) => [type, size])).toEqual([['image/png', 3]]);
  expect(doc.firstChild.firstChild.attrs).toMatchObject({ upload: 'upload-1', src: '', alt: 'مثلث' });
  expect(notices).toEqual([expect.stringContaining('did not come with the pasted text: 2')]);
});

it('keeps nothing that can run', () => {
  const { markdown } = pasted(
    '<p onclick="a()">نص<script>a()</script> <a href="javascript:a()">رابط</a><img src=x onerror="a()"></p><iframe src="x"></iframe>',
  );

  expect(markdown).toBe('نص رابط');
});
