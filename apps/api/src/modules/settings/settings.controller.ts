import { CURRENCIES, type Currency } from '@mirqat/domain';
import { Controller, Get } from '@nestjs/common';
import { Access, ChoiceOutput, NullableOutput, Output, Returns } from '../../platform';
import { SettingsService } from './settings.service';
import type { SiteSettings } from './site-settings';

export class PublicSettingsResponse {
  @Output() siteName!: string;
  @Output() siteNameAr!: string;
  @NullableOutput(String) contactEmail!: string | null;
  @NullableOutput(String) supportEmail!: string | null;
  @NullableOutput(String) phone!: string | null;
  @NullableOutput(String) address!: string | null;
  @NullableOutput(String) addressAr!: string | null;
  @Output() timezone!: string;
  @ChoiceOutput(CURRENCIES) currency!: Currency;
  @Output() allowRegistration!: boolean;
  @Output() requireEmailVerification!: boolean;
  @Output() passwordMinLength!: number;
  @Output() teacherSharePercent!: number;
  @Output() refundWindowDays!: number;
  @Output() isDemo!: boolean;
}

export function presentPublicSettings(settings: SiteSettings): PublicSettingsResponse {
  return {
    siteName: settings.siteName,
    siteNameAr: settings.siteNameAr,
    contactEmail: settings.contactEmail,
    supportEmail: settings.supportEmail,
    phone: settings.phone,
    address: settings.address,
    addressAr: settings.addressAr,
    timezone: settings.timezone,
    currency: settings.currency,
    allowRegistration: settings.allowRegistration,
    requireEmailVerification: settings.requireEmailVerification,
    passwordMinLength: settings.passwordMinLength,
    teacherSharePercent: settings.teacherSharePercent,
    refundWindowDays: settings.refundWindowDays,
    isDemo: settings.demoAccountIds.length > 0,
  };
}

@Controller('settings')
export class SettingsController {
  constructor(private readonly settings: SettingsService) {}

  @Get('public')
  @Access('anyone')
  @Returns(PublicSettingsResponse)
  async getPublicSettings(): Promise<PublicSettingsResponse> {
    return presentPublicSettings(await this.settings.get());
  }
}
