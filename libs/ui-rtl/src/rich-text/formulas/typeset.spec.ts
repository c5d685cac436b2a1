import { createI18n, createSpeaker } from '../../locale/speaker';
import { addChemistry, typeset } from './typeset';

const tokens = (tex) => [...typeset(tex, false).markup.matchAll(/>([^<]+)</g)].map(([, text]) => text).join(' ');

it.each([
  ['س + 1', true],
  ['\\frac{٣}{٤}', true],
  ['\\begin{array}{cl} ١ & ٢ \\\\[2pt] ٣ & ٤ \\end{array}', true],
  ['\\color{red}{٣}', true],
  ['\\frac{\\text{المسافة}}{\\text{الزمن}}', true],
  ['3 - 2', false],
  ['x = ٣', false],
  ['v = 25 \\text{ م/ث}', false],
  ['3 - 2 = 1 \\text{ سم}', false],
])('takes %s for Arabic: %s', (tex, isArabic) => expect(typeset(tex, false)).toMatchObject({ isArabic }));

it.each([
  ['جتا س = ١٢٥', 'جتا س = ١٢٥'],
  ['س^١٢', 'س ١٢'],
  ['\\frac ١ ٢ + \\frac{س} ص', '١ ٢ + س ص'],
  ['٣.١٤', '٣٫١٤'],
  ['س = (1,2)', 'س = ( 1 ، 2 )'],
  ['25% + 1', '25 % + 1'],
  ['٩٠^\\circ', '٩٠ °'],
  ['\u200fس\u200e', 'س'],
])('keeps the words and numbers of %s whole', (tex, expected) => expect(tokens(tex)).toBe(expected));

it.each([
  ['\\frac{س + ١}{٢}', '(س + ١) / ٢'],
  ['\\sqrt{\\frac{١}{٤}}', '√(١ / ٤)'],
  ['x_1^{n+1}', 'x_1^(n + 1)'],
  ['٩٠^\\circ', '٩٠ °'],
  ['\\text{"<a>"}', '&#34;&#60;a&#62;&#34;'],
])('names %s for a screen reader', (tex, name) => expect(typeset(tex, false).markup).toContain(`aria-label="${name}"`));

it('turns words and numbers back, once, and leaves signs mirrored', () => {
  const { markup } = typeset('نها_{س} ٢ \\le \\pi', false);
  const upright = [...markup.matchAll(/class="[^"]*upright[^>]*>([^<]*)/g)].map(([, text]) => text);

  expect(upright).toEqual(['نها', 'س', '٢', 'π']);
});

it.each([
  ['\\frac{1}{', 'معقوف'],
  ['\\frac{1}', 'ينقص'],
  ['x^', 'ينقص'],
  ['x^2^3', 'أسّان'],
  ['\\left( x', 'بداية بلا نهاية'],
  ['\\farc{1}{2}', 'غير معروف'],
  ['\\href{https://example.com}{x}', 'غير مسموح'],
  ['\\includegraphics{/a.png}', 'غير مسموح'],
  ['\\def\\a{\\a\\a}\\a', 'غير مسموح'],
  ['\\d\u200eef\\a{x}\\a', 'غير مسموح'],
  ['\\begin{alignat}{999}a\\end{alignat}', 'غير مسموح'],
  ['\\llap{\\cancelto{0}{\\llap{x}}}', 'متداخلة'],
  ['\\ce{^{\\ce{H}}}', 'متداخلة'],
  ['x+'.repeat(1001), 'أطول'],
  [`${'\\sqrt{'.repeat(21)}x${'}'.repeat(21)}`, 'متداخلة'],
  [`${'('.repeat(200)}x${')'.repeat(200)}`, 'متداخلة'],
])('says what is wrong with formula %#', (tex, cause) => {
  const { phrase, values } = typeset(tex, false).problem;
  expect(createSpeaker(createI18n('ar'), { digits: 'latn' }).t(phrase, values)).toContain(cause);
});

it('lets no markup, huge size or foreign colour through', () => {
  const { markup } = typeset('\\text{<img src=x>}\\kern-900em\\rule{9000pt}{900em}\\color{white}x\\\\[900em]', true);

  expect(markup).not.toMatch(/<img|900|color|#f/i);
});

it('reads chemistry', async () => {
  await addChemistry();
  expect(tokens('\\ce{H2O}')).toBe('H 2 O');
  expect(tokens('\\ce{H} + \\frac{\\ce{O}}{2}')).toBe('H + O 2');
});
