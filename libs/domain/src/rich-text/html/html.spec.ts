import { formulasToMarkdown, htmlToMarkdown, htmlToText, markdownToHtml, type HtmlLoss } from './index';

const squeezed = (markdown: string): string => markdown.replace(/ +/g, ' ').replace(/-+ /g, '- ');
const wordItem = (level: number, marker: string, text: string): string =>
  `<p style='mso-list:l0 level${level} lfo1'><![if !supportLists]><span style='mso-list:Ignore'>${marker}<span>&nbsp; </span></span><![endif]>${text}<o:p></o:p></p>\n`;

describe('HTML as Markdown', () => {
  it.each([
    ['<h2><b>عنوان</b></h2><p>سطر<br>\nآخر</p><p>&nbsp;</p><div>2*3</div>', '## عنوان\n\nسطر\nآخر\n\n2\\*3'],
    ['<b>a </b><strong>b </strong><i>c</i> <s>d</s> <code>e*</code>', '**a b** *c* ~~d~~ `e*`'],
    ['<b style="font-weight:normal"><p>a <span style="font-weight:700">b</span></p></b>', 'a **b**'],
    ['<ul><li>a<ol start="3"><li>b</li></ol></li><li><p>c</p></li></ul>', '- a\n\n  3. b\n- c'],
    ['<b>a</b><br>&nbsp;<br>b', '**a**\n\nb'],
    ['<ol type="I"><li>a</li><li><p>b</p></li></ol>', 'I. a\nII. b'],
    [wordItem(1, '1.', 'a') + wordItem(2, 'o', 'b') + wordItem(1, '2.', 'c'), '1. a\n   - b\n2. c'],
    ['<pre><code class="language-js">if (a &lt; b)\n  c();</code></pre>', '```js\nif (a < b)\n  c();\n```'],
    ['س<sup>2</sup> H<sub>2</sub>O <u>كلمة</u>', 'س[2](style:sup) H[2](style:sub)O [كلمة](style:underline)'],
    ['م<font color="#FF0000"><u>ن</u></font>ه', 'م[ن](style:red,underline)ه'],
    ['<span style="color:#0070c0">a<span style="color:black">b</span></span>', '[a](style:blue)b'],
    ['<p style="color:rgb(33, 37, 41)">a <span style="color:gray">b</span></p>', 'a b'],
    ['<a href="https://a.test/x"><u>a</u></a> <a href="javascript:alert(1)">b</a>', '[a](https://a.test/x) b'],
    ['<style>p{}</style><script>alert(1)</script><p onclick="x()">a</p><p hidden>b</p>', 'a'],
    ['<math><mfrac><mi>س</mi><mn>٢</mn></mfrac></math>', '$\\frac{س}{٢}$'],
    ['<math display="block"><msqrt><mi>x</mi></msqrt></math>', '$$\n\\sqrt{x}\n$$'],
    [
      '2<span class="katex"><math><semantics><mi>x</mi><annotation encoding="application/x-tex">x^2</annotation></semantics></math><span class="katex-html">x2</span></span>',
      '&#x32;$x^2$',
    ],
    [
      '<span class="MathJax_Preview"></span><span class="MathJax">x2</span><script type="math/tex">x<2</script>',
      '$x<2$',
    ],
    ['5$ أو 10$ \\(x\\)', '5\\$ أو 10\\$ \\\\(x\\\\)'],
  ])('reads %s', (html, markdown) => {
    expect(htmlToMarkdown(html)).toBe(markdown);
  });

  it('keeps a table’s columns through merged cells and cells of several paragraphs', () => {
    const html = `<table><tr><td rowspan="2">a</td><td colspan="2"><p>b</p><p>c|</p></td></tr><tr><td>d</td><td>e</td></tr></table>`;
    expect(squeezed(htmlToMarkdown(html))).toBe('| a | b c\\| | |\n| - | - | - |\n| | d | e |');
  });

  it('reads Moodle’s formulas when asked', () => {
    expect(htmlToMarkdown('<p>\\( a&lt;b \\) و $$c$$ ثم \\[d\\] <code>\\(e\\)</code></p>', { readsTex: true })).toBe(
      '$a<b$ و $c$ ثم\n\n$$\nd\n$$\n\n`\\(e\\)`',
    );
  });

  it('maps or refuses each picture, and tells what it left out', () => {
    const losses: HtmlLoss[] = [];
    const markdown = htmlToMarkdown('<img src="a.png" alt="شكل"><img src="b.png"><video src="c.mp4"></video>', {
      picture: (address) => (address === 'a.png' ? '/api/files/a' : null),
      onLoss: (loss) => losses.push(loss),
    });
    expect([markdown, losses]).toEqual(['![شكل](/api/files/a)', ['picture', 'media']]);
  });

  it('stops at nesting without end, and says so', () => {
    const losses: HtmlLoss[] = [];
    expect(htmlToMarkdown(`a${'<blockquote>'.repeat(100_000)}b`, { onLoss: (loss) => losses.push(loss) })).toBe('a');
    expect(losses).toEqual(['rest']);
  });

  it('gives plain text where there is no formatting', () => {
    expect(htmlToText('<p>2*3*4</p><p>5$ أو 10$</p>')).toEqual({ text: '2*3*4\n5$ أو 10$', format: 'plain' });
  });
});

describe('formulas in plain text', () => {
  it.each([
    ['2*3 = $\\frac{س}{٢}$ + 1', '2\\*3 = $\\frac{س}{٢}$ + 1'],
    ['2\\( x \\)\n$$y$$\nz', '2 $x$\n\n$$\ny\n$$\n\nz'],
    ['\\(50% + 1\\)', '$50\\% + 1$'],
    ...['5$ أو 10$', '$5-$10', '=$A$1', 'echo $a.$b;'].map((text) => [text, null] as const),
  ])('reads %s', (text, markdown) => {
    expect(formulasToMarkdown(text)).toBe(markdown);
  });
});

describe('Markdown as HTML', () => {
  it('keeps HTML as text, and writes no link that runs', () => {
    expect(markdownToHtml('a <b> [c](javascript:d)')).toBe('<p dir="auto">a &lt;b> <span>c</span></p>');
  });

  it.each([
    ...['red', 'green', 'blue', 'orange', 'purple', 'red,underline,sup'].map((style) => `م[ن](style:${style})ه`),
    '# a\n\n**b** $x<y$\nc ![d](/api/files/e)\n\n$$\n\\frac{1}{2}\n$$\n\n- f\n- g',
  ])('is read back as %s', (markdown) => {
    expect(htmlToMarkdown(markdownToHtml(markdown), { readsTex: true, picture: (address) => address })).toBe(markdown);
  });
});
