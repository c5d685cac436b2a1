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

/**
 * The highest price of each band, in the site's currency and in rising order. This is their only home: the API copies
 * them to the database when it starts.
 */
export const PRICE_BANDS = { free: 0, low: 100, medium: 500, high: Infinity };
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
