import { accountFields, type Role } from '@mirqat/domain';
import { Input } from '../../platform';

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
