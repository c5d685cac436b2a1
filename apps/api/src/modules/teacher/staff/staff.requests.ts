import { staffFields, type StaffRole } from '@mirqat/domain';
import { Input } from '../../../platform';

export class StaffRoleRequest {
  @Input(staffFields.role) role!: StaffRole;
}

export class AddStaffRequest extends StaffRoleRequest {
  /** The person's exact username or e-mail address. */
  @Input(staffFields.identifier) identifier!: string;
}
