import {
  accountFields,
  definePhrases,
  paymentFields,
  preferenceFields,
  textRule,
  type Appearance,
  type Calendar,
  type DigitSet,
  type Language,
} from '@mirqat/domain';
import { EditRequest, Input } from '../../../platform';

const labels = definePhrases('accountRequests', { link: { ar: 'رمز الرابط', en: 'The link’s code' } });

export class UpdateProfileRequest extends EditRequest {
  @Input(accountFields.firstName, 'keepable') firstName?: string;
  @Input(accountFields.lastName, 'keepable') lastName?: string;
  @Input(accountFields.email, 'keepable') email?: string;
  @Input(paymentFields.phone, 'clearable') phone?: string | null;
}

export class UpdatePreferencesRequest {
  @Input(preferenceFields.language, 'optional') language?: Language;
  @Input(preferenceFields.appearance, 'optional') appearance?: Appearance;
  @Input(preferenceFields.calendar, 'optional') calendar?: Calendar;
  @Input(preferenceFields.digits, 'optional') digits?: DigitSet;
  @Input(preferenceFields.emailNotifications, 'optional') emailNotifications?: boolean;
  @Input(preferenceFields.newCourses, 'optional') newCourses?: boolean;
  @Input(preferenceFields.specialOffers, 'optional') specialOffers?: boolean;
}

export class ProveIdentityRequest {
  @Input(accountFields.currentPassword) currentPassword!: string;
  /** Needed when the account has a second factor. */
  @Input(accountFields.code, 'optional') code?: string;
}

export class ConfirmCodeRequest {
  @Input(accountFields.code) code!: string;
}

export class ChangePasswordRequest {
  @Input(accountFields.currentPassword) currentPassword!: string;
  @Input(accountFields.newPassword) newPassword!: string;
}

export class ForgotPasswordRequest {
  @Input(accountFields.email) email!: string;
}

export class VerifyEmailRequest {
  @Input({ label: labels.link, rule: textRule({ max: 200 }) }) token!: string;
}

export class ResetPasswordRequest extends VerifyEmailRequest {
  @Input(accountFields.newPassword) newPassword!: string;
}
