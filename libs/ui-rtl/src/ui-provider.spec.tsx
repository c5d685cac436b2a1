/** @jest-environment jest-environment-jsdom */
import { definePhrases } from '@mirqat/domain';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode, useLayoutEffect } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { useTranslation } from 'react-i18next';
import { LanguageSwitch } from './locale/language-switch';
import { LocaleProvider, useLocale } from './locale/locale';
import { counts } from './locale/vocabulary';
import { createStyleCaches } from './theme/style-cache';
import { UiProvider } from './ui-provider';

jest.mock('./theme/fonts', () => ({}));

// React's server build needs these, which jsdom leaves out.
Object.assign(globalThis, {
  TextEncoder: jest.requireActual('node:util').TextEncoder,
  MessageChannel: jest.fn(() => ({ port1: {}, port2: {} })),
});
const { renderToString } = jest.requireActual('react-dom/server');

const text = definePhrases('providerTest', { hello: { ar: 'مرحباً', en: 'Hello' } });

function Greeting() {
  const { t } = useLocale();
  return <p>{`${t(text.hello)}: ${t(counts.lessons, { count: 2 })} (${useTranslation().i18n.language})`}</p>;
}

const page = (language, children = <Greeting />) => (
  <StrictMode>
    <UiProvider
      initialLook={{ language, appearance: 'light', calendar: 'gregory', digits: 'latn' }}
      styleCaches={createStyleCaches()}
    >
      <LocaleProvider>{children}</LocaleProvider>
    </UiProvider>
  </StrictMode>
);

const [ARABIC, ENGLISH] = ['مرحباً: درسان (ar)', 'Hello: 2 lessons (en)'];

it('switches the strings, their plurals and the direction, and keeps what was typed', () => {
  render(
    page(
      'ar',
      <>
        <Greeting />
        <LanguageSwitch />
        <input />
      </>,
    ),
  );
  screen.getByText(ARABIC);
  fireEvent.change(screen.getByRole('textbox'), { target: { value: 'مسودة' } });

  fireEvent.click(screen.getByRole('button', { name: 'English' }));
  screen.getByText(ENGLISH);
  expect([document.documentElement.dir, screen.getByRole('textbox').value]).toEqual(['ltr', 'مسودة']);

  fireEvent.click(screen.getByRole('button', { name: 'العربية' }));
  screen.getByText(ARABIC);
});

it('takes a saved look in one step, even while the page is first being drawn', () => {
  const seen = new Set();
  function AdoptSaved() {
    const { language, digits, changeLook } = useLocale();
    seen.add(`${language} ${digits}`);
    useLayoutEffect(() => changeLook({ language: 'en', digits: 'arab' }), []);
    return null;
  }
  render(page('ar', <AdoptSaved />));
  expect([...seen]).toEqual(['ar latn', 'en arab']);
});

it('renders each visitor’s page in their own language, and hydrates it without a complaint', async () => {
  const complaints = [jest.spyOn(console, 'error'), jest.spyOn(console, 'warn')];
  for (const [language, expected] of [
    ['en', ENGLISH],
    ['ar', ARABIC],
  ]) {
    const container = document.createElement('div');
    container.innerHTML = renderToString(page(language));
    const served = container.querySelector('p');
    expect(served.textContent).toBe(expected);

    const root = await act(async () => hydrateRoot(container, page(language)));
    expect(container.querySelector('p')).toBe(served);
    act(() => root.unmount());
  }
  for (const complaint of complaints) expect(complaint).not.toHaveBeenCalled();
});
