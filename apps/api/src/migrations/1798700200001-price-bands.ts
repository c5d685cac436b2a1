import { ForwardMigration } from '../platform/database/forward-migration';
import { keep, type KeptTotal } from './kept-totals';

const COURSE_COUNTS: KeptTotal = {
  name: 'course_counts',
  keys: { status: 'text', category_id: 'int', level: 'text', price_band: 'text' },
  sums: ['count', 'prices', 'discounted'],
  indexes: ['(status, category_id, level, price_band)'],
  sources: {
    courses: (rows) => `
      SELECT status, coalesce(category_id, 0), level, (SELECT name FROM price_bands WHERE price BETWEEN lowest AND highest),
        1, price, coalesce(original_price > price, false)::int
      FROM ${rows}`,
  },
};

/** The bands leave the trigger for a table. It starts with those that the trigger had, and the API keeps it up to date. */
export class PriceBands1798700200001 extends ForwardMigration {
  readonly sql = `
    CREATE TABLE "price_bands" (
      "name" text NOT NULL,
      "lowest" integer NOT NULL,
      "highest" integer NOT NULL,
      CONSTRAINT "price_bands_pkey" PRIMARY KEY ("name")
    );
    INSERT INTO price_bands VALUES ('free', 0, 0), ('low', 1, 10000), ('medium', 10001, 50000), ('high', 50001, 2147483647);
    ANALYZE price_bands;

    DROP FUNCTION keep_course_counts_of_courses, recount_course_counts CASCADE;
    DROP TABLE course_counts;
    ${keep(COURSE_COUNTS)}
  `;
}
