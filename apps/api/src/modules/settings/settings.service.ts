import { Injectable } from '@nestjs/common';
import { CachesService, DatabaseService, givenFields, prepareQuery } from '../../platform';
import { DEFAULT_SETTINGS, type SiteSettings } from './site-settings';

const CHANGE_LOCK = 'settings';
const CACHE = 'settings';
const STORED = prepareQuery((kysely) => kysely.selectFrom('settings').select(['key', 'value']));

/** An admin changed these settings. */
export class SettingsChanged {
  constructor(readonly changes: Partial<SiteSettings>) {}
}

@Injectable()
export class SettingsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly caches: CachesService,
  ) {}

  get(): Promise<SiteSettings> {
    return this.caches.read(CACHE, async () => {
      const stored = await this.database.run(STORED, {});
      return Object.freeze({
        ...DEFAULT_SETTINGS,
        ...Object.fromEntries(stored.map(({ key, value }) => [key, value])),
      });
    });
  }

  /** Keeps admins from changing them until the transaction ends, so that a first order and a new currency cannot cross. */
  async hold(): Promise<SiteSettings> {
    await this.database.shareLock(CHANGE_LOCK);
    return this.get();
  }

  /** Waits for those who `hold` them, and for any other change. */
  async lock(): Promise<SiteSettings> {
    await this.database.lock(CHANGE_LOCK);
    return this.get();
  }

  async update(changes: Partial<SiteSettings>): Promise<void> {
    const rows = Object.entries(givenFields(changes)).map(([key, value]) => ({ key, value: JSON.stringify(value) }));
    if (rows.length === 0) return;
    await this.database.kysely
      .insertInto('settings')
      .values(rows)
      .onConflict((conflict) => conflict.column('key').doUpdateSet((eb) => ({ value: eb.ref('excluded.value') })))
      .execute();
    await this.caches.forget(CACHE);
  }
}
