import { MAX_PRICE } from '../limits';

export const COURSE_LEVELS = ['beginner', 'intermediate', 'advanced'] as const;
export type CourseLevel = (typeof COURSE_LEVELS)[number];

export const COURSE_STATUSES = [
  'draft',
  'in_review',
  'changes_requested',
  'published',
  'unlisted',
  'archived',
] as const;
export type CourseStatus = (typeof COURSE_STATUSES)[number];

export const CATALOGUE_SORTS = ['newest', 'popular', 'rating', 'price-low', 'price-high'] as const;
export type CatalogueSort = (typeof CATALOGUE_SORTS)[number];

/** The places on the home page. */
export const MOST_FEATURED = { courses: 8, teachers: 3 } as const;

/** In the site's currency, both ends included. */
export const PRICE_BANDS = {
  free: { from: 0, to: 0 },
  low: { from: 0.01, to: 100 },
  medium: { from: 100.01, to: 500 },
  high: { from: 500.01, to: MAX_PRICE },
} as const;
export type PriceBand = keyof typeof PRICE_BANDS;
export const PRICE_BAND_NAMES = Object.keys(PRICE_BANDS) as PriceBand[];

export const ORDER_STATUSES = ['pending', 'paid', 'failed', 'refunded'] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

export interface CourseContents {
  totalLessons: number;
  classesEndAt: Date | string | null;
}

/** With no lesson and no live class ahead there is nothing to sell, so the course cannot be bought or tried. */
export function isComingSoon({ totalLessons, classesEndAt }: CourseContents, now = new Date()): boolean {
  return totalLessons === 0 && (classesEndAt === null || new Date(classesEndAt) <= now);
}
