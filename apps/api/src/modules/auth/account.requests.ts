import {
  accountFields,
  definePhrases,
  preferenceFields,
  textRule,
  type Calendar,
  type DigitSet,
  type Language,
} from '@mirqat/domain';
import { Input } from '../../platform';

const labels = definePhrases('accountRequests', { link: { ar: 'رمز الرابط', en: 'The link’s code' } });

export class UpdateProfileRequest {
  @Input(accountFields.firstName, 'keepable') firstName?: string;
  @Input(accountFields.lastName, 'keepable') lastName?: string;
  @Input(accountFields.email, 'keepable') email?: string;
}

export class UpdatePreferencesRequest {
  @Input(preferenceFields.emailLanguage, 'optional') emailLanguage?: Language;
  @Input(preferenceFields.calendar, 'optional') calendar?: Calendar;
  @Input(preferenceFields.digits, 'optional') digits?: DigitSet;
  @Input(preferenceFields.emailNotifications, 'optional') emailNotifications?: boolean;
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
