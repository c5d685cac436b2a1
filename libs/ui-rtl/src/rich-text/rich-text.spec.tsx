/** @jest-environment jest-environment-jsdom */
import { act, fireEvent, render, screen } from '@testing-library/react';
import { LocaleProvider } from '../locale/locale';
import { createStyleCaches } from '../theme/style-cache';
import { UiProvider } from '../ui-provider';
import { useFormulaProblem } from './formulas/formula';
import { joinsAcrossStyles } from './joins-across-styles';
import { LoadsOutsidePictures } from './outside-pictures';
import { PARTS } from './parts';
import { RichText } from './rich-text';

jest.mock('../theme/fonts', () => ({}));
jest.mock('./joins-across-styles', () => ({ joinsAcrossStyles: jest.fn(() => true) }));

const LOOK = { language: 'ar', appearance: 'light', calendar: 'gregory', digits: 'latn' };

async function show(content) {
  const { container } = render(
    <UiProvider initialLook={LOOK} styleCaches={createStyleCaches()}>
      <LocaleProvider>{content}</LocaleProvider>
    </UiProvider>,
  );
  // The parser arrives first, and then what the parsed text needs.
  for (let round = 0; round < 2; round++) await act(() => new Promise((resolve) => setTimeout(resolve)));
  return container;
}
const markdown = (text) => show(<RichText format="markdown">{text}</RichText>);
const loaded = () => Object.keys(PARTS).filter((name) => typeof PARTS[name].read() !== 'string');

it('loads each part only when a text needs it', async () => {
  expect((await show(<RichText format="plain">2*3*4 $x$</RichText>)).textContent).toBe('2*3*4 $x$');
  expect(loaded()).toEqual([]);
  await markdown('5$ **أو** 10$ و`code`');
  expect(loaded()).toEqual(['markdown']);
  expect((await markdown('$س$')).querySelector('math')).not.toBeNull();
  expect(loaded()).toEqual(['markdown', 'formulas']);
  expect((await markdown('```py\nreturn 1\n```')).querySelector('.hljs-keyword').textContent).toBe('return');
}, 60_000);

it('lets the words, and not the formulas, direct a paragraph', async () => {
  const page = await markdown('Solve $س + ١$\n\nاحسب $x - 1$، ثم 2^3\n\n$x$');
  const directions = (selector) => [...page.querySelectorAll(selector)].map((node) => node.getAttribute('dir'));

  expect(directions('p')).toEqual(['auto', 'rtl', null]);
  expect(directions('[data-part=formulas]')).toEqual(['rtl', 'ltr', 'ltr']);
  expect(page.querySelector('bdi[dir=ltr]').textContent).toBe('2^3');
});

it('shows bad TeX as its source, and can say why', async () => {
  const Why = () => useFormulaProblem('\\farc');

  expect((await markdown('قبل $\\farc{1}$ بعد')).textContent).toBe('قبل \\farc{1} بعد');
  expect((await show(<Why />)).textContent).toMatch(/\\farc.* غير معروف/);
});

it.each([
  [true, 'ن'],
  [false, 'ـنـ'],
])('colours a letter and keeps its word joined (the browser joins: %s)', async (joins, letter) => {
  jest.mocked(joinsAcrossStyles).mockReturnValue(joins);
  const page = await markdown('ع[ن](style:red,underline)د قال[ا](style:blue) [2](style:sup)');

  expect(page.querySelector('[data-ink=red] u').textContent).toBe(letter);
  expect(page.querySelector('[data-ink=blue]').textContent).toBe('لا');
  expect(page.querySelector('sup').textContent).toBe('2');
  expect(page.querySelector('a')).toBeNull();
});

it('makes only phrasing content, with nothing to press, for a label', async () => {
  const text =
    '# أ\n\n- [x] [ب](https://a.sa) ![ج](/a.png)\n\n> د\n\n|هـ|\n|-|\n|و|\n\n```\nz\n```\n\n---\n\n$$\nس\n$$';
  const page = await show(
    <RichText format="markdown" isInline>
      {text}
    </RichText>,
  );
  const tags = new Set([...page.querySelectorAll(':not(math, math *)')].map(({ localName }) => localName));

  expect([...tags].filter((tag) => !['span', 'bdi', 'img', 'code'].includes(tag))).toEqual([]);
  expect(page.textContent.replace(/\s/g, '')).toBe('أ☑بدهـوzس');
});

it('shows a smaller copy of a picture, and the whole one when it is pressed', async () => {
  await markdown('![مثلث](/api/files/abc)');
  expect(screen.getByAltText('مثلث').getAttribute('src')).toBe('/api/files/abc?w=1280');

  fireEvent.click(screen.getByRole('button', { name: 'تكبير الصورة: مثلث' }));
  const viewer = screen.getByRole('dialog', { name: 'الصورة مكبّرة' });
  expect(viewer.querySelector('img').getAttribute('src')).toBe('/api/files/abc');
});

it('links to another site’s picture where it may not load it', async () => {
  const page = await show(
    <LoadsOutsidePictures value={false}>
      <RichText format="markdown">
        {'![أ](https://example.com/a.png) ![ب](//example.com/b.png) ![ج](/api/files/abc)'}
      </RichText>
    </LoadsOutsidePictures>,
  );

  expect([...page.querySelectorAll('img')].map(({ alt }) => alt)).toEqual(['ج']);
  expect(screen.getAllByRole('link', { name: 'صورة في موقع آخر' })).toHaveLength(2);
});
