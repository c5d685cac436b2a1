import { definePhrases } from '../i18n/phrase';
import type { Field } from './field';
import { textRule } from './rules';

/** The pages that the storefront links to. Each is a content item whose slug is also its path. */
export const SITE_PAGES = ['terms', 'privacy', 'refund', 'academic-integrity', 'support'] as const;
export type SitePage = (typeof SITE_PAGES)[number];

export const CONTENT_TYPES = ['page', 'media', 'announcement', 'policy'] as const;
export type ContentType = (typeof CONTENT_TYPES)[number];

export const CONTENT_STATUSES = ['draft', 'published', 'archived'] as const;
export type ContentStatus = (typeof CONTENT_STATUSES)[number];

const text = definePhrases('contentFields', {
  titleAr: { ar: 'العنوان بالعربية', en: 'Title in Arabic' },
  title: { ar: 'العنوان بالإنجليزية', en: 'Title in English' },
  contentAr: { ar: 'النص بالعربية', en: 'Text in Arabic' },
  content: { ar: 'النص بالإنجليزية', en: 'Text in English' },
});

export const contentFields = {
  titleAr: { label: text.titleAr, rule: textRule({ max: 200 }) },
  title: { label: text.title, rule: textRule({ max: 200 }) },
  contentAr: { label: text.contentAr, rule: textRule({ max: 100_000 }) },
  content: { label: text.content, rule: textRule({ max: 100_000 }) },
} satisfies Record<string, Field>;
