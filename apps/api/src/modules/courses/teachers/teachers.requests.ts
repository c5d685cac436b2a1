import { applicationFields, type ExperienceBand, type Specialization } from '@mirqat/domain';
import { EditRequest, Input } from '../../../platform';

export class UpdateTeacherProfileRequest extends EditRequest {
  @Input(applicationFields.specialization, 'optional') specialization?: Specialization;
  @Input(applicationFields.experience, 'optional') experience?: ExperienceBand;
  @Input(applicationFields.bio, 'keepable') bio?: string;
  @Input(applicationFields.qualifications, 'clearable') qualifications?: string | null;
}
