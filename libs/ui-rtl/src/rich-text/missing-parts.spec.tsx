/** @jest-environment jest-environment-jsdom */
import { act, render, screen } from '@testing-library/react';
import { LocaleProvider } from '../locale/locale';
import { createStyleCaches } from '../theme/style-cache';
import { UiProvider } from '../ui-provider';
import { MissingPartsNotice } from './missing-parts-notice';
import { PARTS } from './parts';
import { RichText } from './rich-text';
import { useFetchedAhead } from './use-fetched-ahead';

jest.mock('../theme/fonts', () => ({}));
jest.mock('./joins-across-styles', () => ({ joinsAcrossStyles: () => true }));
jest.mock('./formulas/typeset', () => {
  throw new Error('The connection dropped');
});

const LOOK = { language: 'ar', appearance: 'light', calendar: 'gregory', digits: 'latn' };

function Exam({ later, shown = '' }) {
  useFetchedAhead(later);
  return (
    <>
      <MissingPartsNotice />
      <RichText format="markdown">{shown}</RichText>
    </>
  );
}

async function show(props) {
  const { container } = render(
    <UiProvider initialLook={LOOK} styleCaches={createStyleCaches()}>
      <LocaleProvider>
        <Exam {...props} />
      </LocaleProvider>
    </UiProvider>,
  );
  for (let round = 0; round < 6; round++) await act(() => new Promise((resolve) => setTimeout(resolve)));
  return container;
}

beforeAll(() => {
  globalThis.fetch = () => Promise.reject(new TypeError('Failed to fetch'));
  Element.prototype.scrollIntoView = jest.fn();
  document.fonts = { load: jest.fn(async () => []) };
});

it('fetches later texts’ pictures, and no maths for prices', async () => {
  const asked = jest.spyOn(HTMLImageElement.prototype, 'src', 'set');
  await show({ later: ['5$ أو 10$', '![مثلث](/api/files/abc)'] });

  expect(asked.mock.calls).toEqual([['/api/files/abc?w=1280']]);
  expect(PARTS.formulas.read()).toBe('loading');
  expect(document.fonts.load).not.toHaveBeenCalled();
  expect(screen.queryByRole('alert')).toBeNull();
}, 60_000);

it('asks for a later formula’s code and font, and offers a retry when they do not arrive', async () => {
  await show({ later: ['$س^٢$'] });

  expect(document.fonts.load).toHaveBeenCalled();
  expect(screen.getByRole('alert').textContent).toContain('تعذّر تحميل المعادلات');
  expect(Element.prototype.scrollIntoView.mock.contexts).toContain(screen.getByRole('alert'));
  expect(screen.getByRole('button', { name: 'أعد المحاولة' })).toBeTruthy();
});

it('says beside a formula’s source why it is not typeset', async () => {
  const page = await show({ later: [], shown: '$س^٢$' });

  expect(page.querySelector('p').textContent).toMatch(/^س\^٢ \(تعذّر تحميل المعادلة/);
});
