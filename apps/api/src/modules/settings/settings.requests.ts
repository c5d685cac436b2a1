import { settingFields, type BackupFrequency, type Currency, type Language, type TimeZone } from '@mirqat/domain';
import { Input } from '../../platform';

export class UpdateSettingsRequest {
  @Input(settingFields.siteName, 'keepable') siteName?: string;
  @Input(settingFields.siteNameAr, 'keepable') siteNameAr?: string;
  @Input(settingFields.brandColor, 'keepable') brandColor?: string;
  @Input(settingFields.showAnnouncements, 'keepable') showAnnouncements?: boolean;
  @Input(settingFields.maintenanceMode, 'keepable') maintenanceMode?: boolean;
  @Input(settingFields.allowRegistration, 'keepable') allowRegistration?: boolean;
  @Input(settingFields.requireEmailVerification, 'keepable') requireEmailVerification?: boolean;
  @Input(settingFields.maxUploadSize, 'keepable') maxUploadSize?: number;
  @Input(settingFields.defaultLanguage, 'keepable') defaultLanguage?: Language;
  @Input(settingFields.timezone, 'keepable') timezone?: TimeZone;
  @Input(settingFields.currency, 'keepable') currency?: Currency;
  @Input(settingFields.enableNotifications, 'keepable') enableNotifications?: boolean;
  @Input(settingFields.enableEmailNotifications, 'keepable') enableEmailNotifications?: boolean;
  @Input(settingFields.enableSMSNotifications, 'keepable') enableSMSNotifications?: boolean;
  @Input(settingFields.sessionTimeout, 'keepable') sessionTimeout?: number;
  @Input(settingFields.passwordMinLength, 'keepable') passwordMinLength?: number;
  @Input(settingFields.enableTwoFactor, 'keepable') enableTwoFactor?: boolean;
  @Input(settingFields.backupFrequency, 'keepable') backupFrequency?: BackupFrequency;
  @Input(settingFields.teacherSharePercent, 'keepable') teacherSharePercent?: number;
  @Input(settingFields.refundWindowDays, 'keepable') refundWindowDays?: number;
  @Input(settingFields.siteDescription, 'clearable') siteDescription?: string | null;
  @Input(settingFields.siteDescriptionAr, 'clearable') siteDescriptionAr?: string | null;
  @Input(settingFields.logoUrl, 'clearable') logoUrl?: string | null;
  @Input(settingFields.shareImageUrl, 'clearable') shareImageUrl?: string | null;
  @Input(settingFields.footerNote, 'clearable') footerNote?: string | null;
  @Input(settingFields.footerNoteAr, 'clearable') footerNoteAr?: string | null;
  @Input(settingFields.contactEmail, 'clearable') contactEmail?: string | null;
  @Input(settingFields.supportEmail, 'clearable') supportEmail?: string | null;
  @Input(settingFields.phone, 'clearable') phone?: string | null;
  @Input(settingFields.address, 'clearable') address?: string | null;
  @Input(settingFields.addressAr, 'clearable') addressAr?: string | null;
  @Input(settingFields.sellerName, 'clearable') sellerName?: string | null;
  @Input(settingFields.sellerAddress, 'clearable') sellerAddress?: string | null;
  @Input(settingFields.vatNumber, 'clearable') vatNumber?: string | null;
}
