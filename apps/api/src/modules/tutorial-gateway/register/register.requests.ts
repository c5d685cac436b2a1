import { liveFields } from '@mirqat/domain';
import { Input } from '../../../platform';

export class MarkAttendanceRequest {
  @Input(liveFields.isPresent) isPresent!: boolean;
}
