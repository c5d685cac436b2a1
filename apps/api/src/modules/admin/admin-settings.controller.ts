import { settingFields } from '@mirqat/domain';
import { Body, Controller, Get, Put } from '@nestjs/common';
import { Access, Caller, Database, givenFields, Input, NullableOutput, Returns, type Actor } from '../../platform';
import { AuditService } from '../audit';
import { presentPublicSettings, PublicSettingsResponse, SettingsService } from '../settings';

class UpdateSettingsRequest {
  @Input(settingFields.sellerName, 'clearable') sellerName?: string | null;
  @Input(settingFields.sellerAddress, 'clearable') sellerAddress?: string | null;
  @Input(settingFields.vatNumber, 'clearable') vatNumber?: string | null;
  @Input(settingFields.teacherSharePercent, 'keepable') teacherSharePercent?: number;
  @Input(settingFields.refundWindowDays, 'keepable') refundWindowDays?: number;
  @Input(settingFields.contactEmail, 'clearable') contactEmail?: string | null;
  @Input(settingFields.supportEmail, 'clearable') supportEmail?: string | null;
  @Input(settingFields.phone, 'clearable') phone?: string | null;
  @Input(settingFields.addressAr, 'clearable') addressAr?: string | null;
  @Input(settingFields.address, 'clearable') address?: string | null;
}

class SettingsResponse extends PublicSettingsResponse {
  @NullableOutput(String) sellerName!: string | null;
  @NullableOutput(String) sellerAddress!: string | null;
  @NullableOutput(String) vatNumber!: string | null;
}

@Controller('admin/settings')
export class AdminSettingsController {
  constructor(
    private readonly settings: SettingsService,
    private readonly audit: AuditService,
    private readonly database: Database,
  ) {}

  @Get()
  @Access('admin')
  @Returns(SettingsResponse)
  async getSettings(): Promise<SettingsResponse> {
    const settings = await this.settings.get();
    const { sellerName, sellerAddress, vatNumber } = settings;
    return { ...presentPublicSettings(settings), sellerName, sellerAddress, vatNumber };
  }

  @Put()
  @Access('admin')
  @Returns(SettingsResponse)
  async updateSettings(@Caller() admin: Actor, @Body() changes: UpdateSettingsRequest): Promise<SettingsResponse> {
    await this.database.transaction(async () => {
      await this.settings.update(changes);
      await this.audit.record(admin, 'settings.updated', 0, givenFields({ ...changes }));
    });
    return this.getSettings();
  }
}
