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

export const ORDER_STATUSES = ['pending', 'paid', 'failed', 'refunded'] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];
