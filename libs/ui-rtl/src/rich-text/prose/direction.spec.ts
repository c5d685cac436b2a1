import { rehypeDirection } from './direction';

const tag = (tagName, ...children) => ({
  type: 'element',
  tagName,
  properties: {},
  children: children.map((child) => (typeof child === 'string' ? { type: 'text', value: child } : child)),
});
const html = ({ type, value, tagName, properties, children }) =>
  type === 'text'
    ? value
    : `<${[tagName, properties.dir].filter(Boolean).join(' ')}>${children.map(html).join('')}</${tagName}>`;

it.each([
  [tag('p', 'ما قيمة 2^3 في Python؟'), '<p rtl>ما قيمة <bdi ltr>2^3</bdi> في Python؟</p>'],
  [tag('p', 'What is 2^3?'), '<p auto>What is 2^3?</p>'],
  [tag('h4', 'تعلم ', tag('strong', 'C++')), '<h4 rtl>تعلم <bdi ltr><strong>C++</strong></bdi></h4>'],
  [tag('p', 'احسب 5 - ', tag('em', '3'), ' الآن'), '<p rtl>احسب <bdi ltr>5 - <em>3</em></bdi> الآن</p>'],
  [
    tag('p', 'احسب ', tag('code', 'a'), ' - ', tag('code', 'b')),
    '<p rtl>احسب <bdi ltr><code>a</code> - <code>b</code></bdi></p>',
  ],
  [tag('p', tag('a', 'قيمة -2'), ' هنا'), '<p rtl><a>قيمة <bdi ltr>-2</bdi></a> هنا</p>'],
  [tag('p', 'هل 5', tag('br'), '-3'), '<p rtl>هل 5<br></br><bdi ltr>-3</bdi></p>'],
  [tag('ul', tag('li', 'سالب'), tag('li', '-2')), '<ul rtl><li>سالب</li><li><bdi ltr>-2</bdi></li></ul>'],
  [
    tag('table', tag('tr', tag('td', 'القوة'), tag('td', '2^3'))),
    '<table rtl><tr><td>القوة</td><td><bdi ltr>2^3</bdi></td></tr></table>',
  ],
  [tag('pre', tag('code', '# سالب -2')), '<pre><code># سالب -2</code></pre>'],
])('directs block %# and keeps its expressions in order', (block, expected) => {
  const root = { children: [block] };
  rehypeDirection()(root);

  expect(html(root.children[0])).toBe(expected);
});
