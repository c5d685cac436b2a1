import type { Currency } from '@mirqat/domain';

export interface SiteSettings {
  siteName: string;
  siteNameAr: string;
  contactEmail: string | null;
  supportEmail: string | null;
  phone: string | null;
  address: string | null;
  addressAr: string | null;
  timezone: string;
  currency: Currency;
  allowRegistration: boolean;
  /** While on, an account whose address is not verified is reminded on every page, and cannot post in public. */
  requireEmailVerification: boolean;
  passwordMinLength: number;
  /** Minutes without a request after which a sign-in ends. */
  sessionTimeout: number;
  teacherSharePercent: number;
  refundWindowDays: number;
  /** On receipts and invoices. Without them, the site's own Arabic name and address stand there. */
  sellerName: string | null;
  sellerAddress: string | null;
  /** VAT is charged only once this is set. */
  vatNumber: string | null;
  /** The accounts whose password each start prints. Empty unless the demo was loaded. */
  demoAccountIds: number[];
}

export const DEFAULT_SETTINGS: SiteSettings = {
  siteName: 'Mirqat',
  siteNameAr: 'مِرقاة',
  contactEmail: null,
  supportEmail: null,
  phone: null,
  address: 'Riyadh, Saudi Arabia',
  addressAr: 'الرياض، المملكة العربية السعودية',
  timezone: 'Asia/Riyadh',
  currency: 'SAR',
  allowRegistration: true,
  requireEmailVerification: true,
  passwordMinLength: 8,
  sessionTimeout: 60,
  teacherSharePercent: 70,
  refundWindowDays: 7,
  sellerName: null,
  sellerAddress: null,
  vatNumber: null,
  demoAccountIds: [],
};
