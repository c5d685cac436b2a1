import { Injectable } from '@nestjs/common';
import { Database, givenFields } from '../../platform';
import { Setting } from './setting.entity';
import { DEFAULT_SETTINGS, type SiteSettings } from './site-settings';

@Injectable()
export class SettingsService {
  constructor(private readonly database: Database) {}

  async get(): Promise<SiteSettings> {
    const stored = await this.database.tx.find(Setting);
    return { ...DEFAULT_SETTINGS, ...Object.fromEntries(stored.map(({ key, value }) => [key, value])) };
  }

  async update(changes: Partial<SiteSettings>): Promise<void> {
    await this.database.rows(
      `INSERT INTO settings (key, value) SELECT key, value FROM jsonb_each($1)
       ON CONFLICT (key) DO UPDATE SET value = excluded.value`,
      [JSON.stringify(givenFields(changes))],
    );
  }
}
