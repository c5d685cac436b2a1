import { foldText, searchDocument, searchTerms, stemWord } from '@mirqat/domain';
import type { Category } from './category.entity';

/** Words that people put around a subject, which its courses rarely have in their titles. */
const FILLERS = new Set(
  'دورة دورات كورس كورسات دروس شرح تعلم تعليم في عن course courses learn'.split(' ').map(foldText),
);

/** Names that teachers write in Latin letters and students type in Arabic ones. */
const SPELLINGS: Record<string, string> = {
  python: 'بايثون بيثون',
  java: 'جافا',
  javascript: 'جافاسكربت جافاسكريبت',
  react: 'رياكت ريأكت',
  flutter: 'فلاتر',
  linux: 'لينكس',
  excel: 'إكسل إكسيل',
  powerpoint: 'باوربوينت بوربوينت',
  photoshop: 'فوتوشوب',
  illustrator: 'إليستريتور إليستريتر',
  figma: 'فيجما فيغما',
  autocad: 'أوتوكاد',
  wordpress: 'ووردبريس وردبريس',
  ielts: 'آيلتس',
  toefl: 'توفل',
};
const OTHER_SCRIPT = new Map(
  Object.entries(SPELLINGS).flatMap(([latin, spellings]) =>
    foldText(spellings)
      .split(' ')
      .map((arabic) => [stemWord(arabic), latin]),
  ),
);

/** The folded words of a query, without those that only say "course". */
export function subjectWords(query: string): string[] {
  return searchTerms(query)
    .map(({ word }) => word)
    .filter((word) => !FILLERS.has(word.replace(/^ال/, '')));
}

interface Reading {
  q: string;
  categoryId?: number;
}

/** Other things that a query may mean, the likeliest first. A query of fillers alone means every course. */
export function looseReadings(query: string, categories: Category[]): Reading[] {
  const words = subjectWords(query);
  const subject = words.join(' ');
  const inLatin = words.map((word) => OTHER_SCRIPT.get(stemWord(word)) ?? word).join(' ');
  const named = categories.find(({ nameAr, name }) =>
    words.every((word) => searchDocument(nameAr, name).includes(` ${stemWord(word)} `)),
  );
  return [
    ...(named && subject ? [{ q: '', categoryId: named.id }] : []),
    ...(words.length < searchTerms(query).length ? [{ q: subject }] : []),
    ...(inLatin === subject ? [] : [{ q: inLatin }]),
  ];
}
