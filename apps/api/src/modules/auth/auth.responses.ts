import { NullableOutput } from '../../platform';
import { UserResponse } from '../users';

export class CurrentUserResponse extends UserResponse {
  /** Only an admin is told where the console is. */
  @NullableOutput(String) consoleUrl!: string | null;
}
