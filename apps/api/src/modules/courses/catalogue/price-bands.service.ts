import { isDeepStrictEqual } from 'node:util';
import { MAX_ID, PRICE_BAND_NAMES, PRICE_BANDS, type PriceBand } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DatabaseService, Transactional, type Row } from '../../../platform';

/** Each band begins one minor unit above the one before it, so every price is in exactly one. */
function rowsFor(limits: Record<PriceBand, number>): Row<'priceBands'>[] {
  const highest = PRICE_BAND_NAMES.map((name) => Math.min(Math.round(limits[name] * 100), MAX_ID));
  return PRICE_BAND_NAMES.map((name, index) => ({
    name,
    lowest: (highest[index - 1] ?? -1) + 1,
    highest: highest[index] ?? MAX_ID,
  }));
}

/** Copies `PRICE_BANDS` to the database at start-up, so that changing a band needs no migration. */
@Injectable()
export class PriceBandsService implements OnModuleInit {
  constructor(private readonly database: DatabaseService) {}

  onModuleInit(): Promise<void> {
    return this.store(PRICE_BANDS);
  }

  /** If the bands have changed, the courses are counted again in the same transaction. */
  @Transactional()
  async store(limits: Record<PriceBand, number>): Promise<void> {
    const { kysely } = this.database;
    const bands = rowsFor(limits);
    await this.database.lock('price-bands');
    const stored = await kysely.selectFrom('priceBands').selectAll().orderBy('lowest').execute();
    if (isDeepStrictEqual(stored, bands)) return;
    await kysely.deleteFrom('priceBands').execute();
    await kysely.insertInto('priceBands').values(bands).execute();
    await kysely.selectNoFrom((eb) => eb.fn('recount_course_counts').as('recounted')).execute();
  }
}
