import { BACKUP_FREQUENCIES, type BackupFrequency } from '@mirqat/domain';
import { Body, Controller, Get, Put } from '@nestjs/common';
import { Access, Caller, ChoiceOutput, Config, NullableOutput, Output, Returns, type Actor } from '../../platform';
import { presentPublicSettings, PublicSettingsResponse, SettingsService, UpdateSettingsRequest } from '../settings';
import { SettingChanges } from './setting-changes.service';

class SettingsResponse extends PublicSettingsResponse {
  @NullableOutput(String) sellerName!: string | null;
  @NullableOutput(String) sellerAddress!: string | null;
  @NullableOutput(String) vatNumber!: string | null;
  @NullableOutput(String) commercialRegistration!: string | null;
  @Output() showAnnouncements!: boolean;
  @Output() enableNotifications!: boolean;
  @Output() enableEmailNotifications!: boolean;
  @Output() sessionTimeout!: number;
  @ChoiceOutput(BACKUP_FREQUENCIES) backupFrequency!: BackupFrequency;
  @Output() backupRetention!: number;
  @Output() isCurrencyLocked!: boolean;
  @Output() isEmailConfigured!: boolean;
  @Output() isSmsConfigured!: boolean;
}

@Controller('admin/settings')
export class AdminSettingsController {
  constructor(
    private readonly settings: SettingsService,
    private readonly changes: SettingChanges,
    private readonly config: Config,
  ) {}

  @Get()
  @Access('admin')
  @Returns(SettingsResponse)
  async getSettings(): Promise<SettingsResponse> {
    const settings = await this.settings.get();
    return {
      ...presentPublicSettings(settings),
      sellerName: settings.sellerName,
      sellerAddress: settings.sellerAddress,
      vatNumber: settings.vatNumber,
      commercialRegistration: settings.commercialRegistration,
      showAnnouncements: settings.showAnnouncements,
      enableNotifications: settings.enableNotifications,
      enableEmailNotifications: settings.enableEmailNotifications,
      sessionTimeout: settings.sessionTimeout,
      backupFrequency: settings.backupFrequency,
      backupRetention: settings.backupRetention,
      isCurrencyLocked: await this.changes.isCurrencyLocked(),
      isEmailConfigured: this.config.smtp !== null,
      isSmsConfigured: this.config.sms !== null,
    };
  }

  @Put()
  @Access('admin')
  @Returns(SettingsResponse)
  async updateSettings(@Caller() admin: Actor, @Body() body: UpdateSettingsRequest): Promise<SettingsResponse> {
    await this.changes.apply(admin, body);
    return this.getSettings();
  }
}
