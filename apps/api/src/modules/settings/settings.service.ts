import { Injectable } from '@nestjs/common';
import { CachesService, DatabaseService, givenFields } from '../../platform';
import type { Setting } from './setting.entity';
import { DEFAULT_SETTINGS, type SiteSettings } from './site-settings';

const CHANGE_LOCK = 'settings';
const CACHE = 'settings';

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
      const stored = await this.database.prepared<Setting>('SELECT key, value FROM settings');
      return Object.freeze({
        ...DEFAULT_SETTINGS,
        ...Object.fromEntries(stored.map(({ key, value }) => [key, value])),
      });
    });
  }

  /** Keeps admins from changing them until the transaction ends, so that a first order and a new currency cannot cross. */
  async hold(): Promise<SiteSettings> {
    await this.database.rows('SELECT pg_advisory_xact_lock_shared(hashtextextended($1, 0))', [CHANGE_LOCK]);
    return this.get();
  }

  /** Waits for those who `hold` them, and for any other change. */
  async lock(): Promise<SiteSettings> {
    await this.database.lock(CHANGE_LOCK);
    return this.get();
  }

  async update(changes: Partial<SiteSettings>): Promise<void> {
    await this.database.rows(
      `INSERT INTO settings (key, value) SELECT key, value FROM jsonb_each($1)
       ON CONFLICT (key) DO UPDATE SET value = excluded.value`,
      [JSON.stringify(givenFields(changes))],
    );
    await this.caches.forget(CACHE);
  }
}
