import { Injectable } from '@nestjs/common';
import type { Actor, UploadCap } from '../../platform';
import { SettingsService } from './settings.service';

/** The `maxUploadSize` setting, which binds only students. */
@Injectable()
export class StudentUploadCapService implements UploadCap {
  constructor(private readonly settings: SettingsService) {}

  async megabytesFor(caller: Actor | null): Promise<number | null> {
    return caller?.role === 'student' ? (await this.settings.get()).maxUploadSize : null;
  }
}
