import { definePhrases } from '../i18n/phrase';
import { foldIdentifier } from '../text/fold';
import type { Field } from '../fields/field';
import { markdownRule } from '../fields/markdown-rule';
import { booleanRule, choiceRule, formatRule, textRule } from '../fields/rules';

/** The pages that the storefront links to. Each is a content item whose slug is also its path. */
export const SITE_PAGES = ['about', 'terms', 'privacy', 'refund', 'academic-integrity', 'support'] as const;
export type SitePage = (typeof SITE_PAGES)[number];

export const isSitePage = (slug: string | null): boolean => SITE_PAGES.some((page) => page === slug);

/** Other content stands under a prefix, so that no slug can hide one of the storefront's own screens. */
export const contentPath = (slug: string): string =>
  isSitePage(slug) ? `/${slug}` : `/pages/${encodeURIComponent(slug)}`;

const SLUG_WORD = String.raw`[a-z\d\u0621-\u063a\u0641-\u064a]+`;
export const SLUG_PATTERN = new RegExp(`^${SLUG_WORD}(?:-${SLUG_WORD})*$`);

/** Spelt as it would be typed into an address bar: no vowel marks or stretching, and Latin digits. */
const plainSpelling = (text: string): string => foldIdentifier(text).replace(/[\p{M}\u0640]/gu, '');

const LONGEST_MADE_SLUG = 60;

/** The first words of a title, in Arabic or English. Null if it has none. */
export function slugOf(title: string): string | null {
  const slug = plainSpelling(title).match(new RegExp(SLUG_WORD, 'g'))?.join('-');
  if (!slug || slug.length <= LONGEST_MADE_SLUG) return slug ?? null;
  return slug.slice(0, LONGEST_MADE_SLUG + 1).replace(/-[^-]*$|.$/, '');
}

export const CONTENT_TYPES = ['page', 'media', 'announcement', 'policy'] as const;
export type ContentType = (typeof CONTENT_TYPES)[number];

export const CONTENT_STATUSES = ['draft', 'published', 'archived'] as const;
export type ContentStatus = (typeof CONTENT_STATUSES)[number];

const text = definePhrases('contentFields', {
  titleAr: { ar: 'العنوان بالعربية', en: 'Title in Arabic' },
  title: { ar: 'العنوان بالإنجليزية', en: 'Title in English' },
  contentAr: { ar: 'النص بالعربية', en: 'Text in Arabic' },
  content: { ar: 'النص بالإنجليزية', en: 'Text in English' },
  type: { ar: 'النوع', en: 'Type' },
  status: { ar: 'الحالة', en: 'Status' },
  slug: { ar: 'اسم الرابط', en: 'Name in the address' },
  notASlug: {
    ar: 'اسم الرابط حروف عربية أو إنجليزية وأرقام تفصل بينها شرطة، مثل من-نحن أو our-team',
    en: 'Use Arabic or English letters and digits with hyphens between them, such as our-team',
  },
  isInFooter: { ar: 'رابط أسفل صفحات الموقع', en: 'Link in the site’s footer' },
});

const readSlug = (typed: string): string | null =>
  SLUG_PATTERN.test(plainSpelling(typed)) ? plainSpelling(typed) : null;

export const contentFields = {
  type: { label: text.type, rule: choiceRule(CONTENT_TYPES) },
  status: { label: text.status, rule: choiceRule(CONTENT_STATUSES) },
  slug: { label: text.slug, rule: formatRule(readSlug, text.notASlug, 80) },
  isInFooter: { label: text.isInFooter, rule: booleanRule },
  titleAr: { label: text.titleAr, rule: textRule({ max: 200 }) },
  title: { label: text.title, rule: textRule({ max: 200 }) },
  contentAr: { label: text.contentAr, rule: markdownRule },
  content: { label: text.content, rule: markdownRule },
} satisfies Record<string, Field>;
