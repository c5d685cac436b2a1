import type { MinorUnits, PriceBand } from '@mirqat/domain';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The database's copy of `PRICE_BANDS`, for the catalogue's filter and the trigger that keeps its totals. */
@Entity('price_bands')
export class StoredPriceBand {
  @PrimaryColumn('text') name!: PriceBand;
  @Column('int') lowest!: MinorUnits;
  @Column('int') highest!: MinorUnits;
}
