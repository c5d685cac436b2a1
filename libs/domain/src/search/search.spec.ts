import fc from 'fast-check';
import { foldIdentifier, foldText } from '../text/fold';
import { searchDocument, searchTerms } from './search';

const matches = (title, query) =>
  searchTerms(query).every(({ word, spacedStem }) =>
    [word, spacedStem].some((part) => searchDocument(title).includes(part)),
  );

describe('folding', () => {
  it.each([
    ['أَسَاسِيَّات', 'اساسيات'],
    ['إدارة  مؤسـسة', 'اداره موسسه'],
    ['\u200fمستوى ٣ و۴ ', 'مستوي 3 و4'],
    ['کیف', 'كيف'],
    ['ﻻ PYTHON', 'لا python'],
  ])('folds %s to %s', (text, folded) => expect(foldText(text)).toBe(folded));

  it('changes nothing the second time', () => {
    const letter = fc.constantFrom(...'أإآاىيةهؤئـَُّ ٣۴\u200fAbc+');
    fc.assert(
      fc.property(fc.string({ unit: letter }), (text) => foldText(foldText(text)) === foldText(text)),
      { seed: 1 },
    );
  });

  it('reads a pasted e-mail address as the same account', () => {
    expect(foldIdentifier('\u200eSara@Example.com ')).toBe('sara@example.com');
  });
});

describe('search terms', () => {
  it.each(['اساسيات', 'البرمجه', 'بَرْمَجَة', 'برمجة', 'البرمجة أساسيات', '«البرمجة»'])(
    'finds أساسيات البرمجة by %s',
    (query) => expect(matches('أساسيات البرمجة', query)).toBe(true),
  );

  it('matches by stem across prefixes', () => expect(matches('تصميم وبرمجة المواقع', 'البرمجة')).toBe(true));
  it('does not take الآلة for إلى', () =>
    expect(['صيانة آلة', 'مدخل إلى الفن'].map((title) => matches(title, 'الآلة'))).toEqual([true, false]));
  it('needs every word', () => expect(matches('أساسيات البرمجة', 'أساسيات التصميم')).toBe(false));

  it('keeps the signs of C++', () => {
    expect(matches('أساسيات Python 3 (C++)', 'c++')).toBe(true);
    expect(matches('Basics of C', 'c++')).toBe(false);
  });
});
