import { teacherGoalFields } from '@mirqat/domain';
import { EditRequest, Input } from '../../../platform';

export class SetTeacherGoalsRequest extends EditRequest {
  @Input(teacherGoalFields.students, 'clearable') students?: number | null;
  @Input(teacherGoalFields.courses, 'clearable') courses?: number | null;
  @Input(teacherGoalFields.earnings, 'clearable') earnings?: number | null;
}
