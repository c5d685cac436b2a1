import { examFields } from '@mirqat/domain';
import { EditRequest, Input } from '../../../platform';

export class AllowanceRequest extends EditRequest {
  /** Added to each attempt, an open one included. */
  @Input(examFields.extraMinutes, 'keepable') extraMinutes?: number;
  @Input(examFields.extraAttempts, 'keepable') extraAttempts?: number;
}
