import { accountFields, paymentFields, type Role } from '@mirqat/domain';
import { EditRequest, Input } from '../../platform';

export class LoginRequest {
  /** A username or an e-mail address. */
  @Input(accountFields.identifier) username!: string;
  @Input(accountFields.password) password!: string;
  /** Needed when the account has a second factor: without it the answer is `SECOND_FACTOR_REQUIRED`. */
  @Input(accountFields.code, 'optional') code?: string;
}

export class RegisterRequest {
  @Input(accountFields.firstName) firstName!: string;
  @Input(accountFields.lastName) lastName!: string;
  @Input(accountFields.username) username!: string;
  @Input(accountFields.email) email!: string;
  @Input(accountFields.password) password!: string;
}

export class CreateUserRequest extends RegisterRequest {
  @Input(accountFields.role) role!: Role;
}

export class UpdateUserRequest extends EditRequest {
  @Input(accountFields.firstName, 'keepable') firstName?: string;
  @Input(accountFields.lastName, 'keepable') lastName?: string;
  @Input(accountFields.username, 'keepable') username?: string;
  @Input(accountFields.email, 'keepable') email?: string;
  @Input(paymentFields.phone, 'clearable') phone?: string | null;
  /** Left blank, the password is kept. */
  @Input(accountFields.password, 'optional') password?: string;
  @Input(accountFields.role, 'keepable') role?: Role;
}
