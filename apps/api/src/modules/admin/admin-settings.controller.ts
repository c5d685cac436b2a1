import { BACKUP_FREQUENCIES, type BackupFrequency } from '@mirqat/domain';
import { Body, Controller, Get, Put } from '@nestjs/common';
import {
  Access,
  Caller,
  ChoiceOutput,
  Config,
  EditsService,
  NullableOutput,
  Output,
  Returns,
  revisionOf,
  type Actor,
} from '../../platform';
import { presentPublicSettings, PublicSettingsResponse, SettingsService, UpdateSettingsRequest } from '../settings';
import { SettingChangesService } from './setting-changes.service';

class SettingsResponse extends PublicSettingsResponse {
  @NullableOutput(String) sellerName!: string | null;
  @NullableOutput(String) sellerAddress!: string | null;
  @NullableOutput(String) vatNumber!: string | null;
  @NullableOutput(String) commercialRegistration!: string | null;
  @Output() showAnnouncements!: boolean;
  @Output() sessionTimeout!: number;
  @ChoiceOutput(BACKUP_FREQUENCIES) backupFrequency!: BackupFrequency;
  @Output() backupRetention!: number;
  @Output() isCurrencyLocked!: boolean;
  @Output() isSmsConfigured!: boolean;
  @Output() revision!: string;
}

@Controller('admin/settings')
export class AdminSettingsController {
  constructor(
    private readonly settings: SettingsService,
    private readonly changes: SettingChangesService,
    private readonly config: Config,
    private readonly edits: EditsService,
  ) {}

  @Get()
  @Access('admin')
  @Returns(SettingsResponse)
  async getSettings(): Promise<SettingsResponse> {
    const settings = await this.settings.get();
    return {
      ...presentPublicSettings(settings, this.config),
      sellerName: settings.sellerName,
      sellerAddress: settings.sellerAddress,
      vatNumber: settings.vatNumber,
      commercialRegistration: settings.commercialRegistration,
      showAnnouncements: settings.showAnnouncements,
      sessionTimeout: settings.sessionTimeout,
      backupFrequency: settings.backupFrequency,
      backupRetention: settings.backupRetention,
      isCurrencyLocked: await this.changes.isCurrencyLocked(),
      isSmsConfigured: this.config.sms !== null,
      revision: revisionOf(Object.entries(settings).sort(([first], [second]) => first.localeCompare(second))),
    };
  }

  @Put()
  @Access('admin')
  @Returns(SettingsResponse)
  updateSettings(@Caller() admin: Actor, @Body() body: UpdateSettingsRequest): Promise<SettingsResponse> {
    return this.edits.save(body, {
      record: 'settings',
      read: () => this.getSettings(),
      write: (changes) => this.changes.apply(admin, changes),
    });
  }
}
