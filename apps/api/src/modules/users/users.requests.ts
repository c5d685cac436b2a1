import { accountFields, type Role } from '@mirqat/domain';
import { Input, SearchQuery } from '../../platform';

export class UserListQuery extends SearchQuery {
  @Input(accountFields.role, 'optional') role?: Role;
}
