import {
  alignLoopback,
  CALENDARS,
  DIGIT_SETS,
  LANGUAGES,
  type Calendar,
  type DigitSet,
  type Language,
} from '@mirqat/domain';
import type { Request } from 'express';
import { ChoiceOutput, NullableOutput, Output, type Config } from '../../platform';
import { presentUser, UserResponse, type User } from '../users';
import type { SignIn } from './sign-in.entity';

class PreferencesResponse {
  @ChoiceOutput(LANGUAGES) emailLanguage!: Language;
  @ChoiceOutput(CALENDARS) calendar!: Calendar;
  @ChoiceOutput(DIGIT_SETS) digits!: DigitSet;
  @Output() emailNotifications!: boolean;
}

export class CurrentUserResponse extends UserResponse {
  @Output() isEmailVerified!: boolean;
  @Output() preferences!: PreferencesResponse;
  /** Only an admin is told where the console is. */
  @NullableOutput(String) consoleUrl!: string | null;
}

export class SignInResponse {
  @Output() id!: number;
  @NullableOutput(String) browser!: string | null;
  @NullableOutput(String) system!: string | null;
  @NullableOutput(String) address!: string | null;
  @Output() isCurrent!: boolean;
  @Output() createdAt!: Date;
  @Output() lastSeenAt!: Date;
}

export function presentCurrentUser(user: User, config: Config, request: Request): CurrentUserResponse {
  const { emailLanguage, calendar, digits, emailNotifications } = user;
  return {
    ...presentUser(user),
    isEmailVerified: user.emailVerifiedAt !== null,
    preferences: { emailLanguage, calendar, digits, emailNotifications },
    consoleUrl: user.role === 'admin' ? alignLoopback(config.site.urls.admin, request.hostname) : null,
  };
}

export function presentSignIn(
  { id, browser, system, address, createdAt, lastSeenAt }: SignIn,
  currentId: number,
): SignInResponse {
  return { id, browser, system, address, isCurrent: id === currentId, createdAt, lastSeenAt };
}
