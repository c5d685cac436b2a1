import {
  alignLoopback,
  APPEARANCES,
  CALENDARS,
  DIGIT_SETS,
  LANGUAGES,
  type Appearance,
  type Calendar,
  type DigitSet,
  type Language,
} from '@mirqat/domain';
import type { Request } from 'express';
import { ChoiceOutput, NullableOutput, Output, type Config } from '../../platform';
import { accountRevision, presentUser, UserResponse, type User } from '../users';
import type { SignIn } from './sign-in/sign-in.entity';

class PreferencesResponse {
  @ChoiceOutput(LANGUAGES) language!: Language;
  @ChoiceOutput(APPEARANCES) appearance!: Appearance;
  @ChoiceOutput(CALENDARS) calendar!: Calendar;
  @ChoiceOutput(DIGIT_SETS) digits!: DigitSet;
  @Output() emailNotifications!: boolean;
  @Output() newCourses!: boolean;
  @Output() specialOffers!: boolean;
}

export class CurrentUserResponse extends UserResponse {
  @NullableOutput(String) phone!: string | null;
  /** They assist in some course, and so may open the portal whatever their role. */
  @Output() isAssistant!: boolean;
  @Output() isEmailVerified!: boolean;
  @Output() preferences!: PreferencesResponse;
  /** Only an admin is told where the console is. */
  @NullableOutput(String) consoleUrl!: string | null;
  @Output() revision!: string;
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
  const { language, appearance, calendar, digits, emailNotifications, newCourses, specialOffers } = user;
  return {
    ...presentUser(user),
    phone: user.phone,
    isAssistant: user.isAssistant,
    isEmailVerified: user.emailVerifiedAt !== null,
    preferences: { language, appearance, calendar, digits, emailNotifications, newCourses, specialOffers },
    consoleUrl: user.role === 'admin' ? alignLoopback(config.site.urls.admin, request.hostname) : null,
    revision: accountRevision(user),
  };
}

export function presentSignIn(
  { id, browser, system, address, createdAt, lastSeenAt }: SignIn,
  currentId: number,
): SignInResponse {
  return { id, browser, system, address, isCurrent: id === currentId, createdAt, lastSeenAt };
}
