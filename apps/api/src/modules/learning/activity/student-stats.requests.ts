import { studyGoalFields } from '@mirqat/domain';
import { EditRequest, Input } from '../../../platform';

export class SetStudyGoalsRequest extends EditRequest {
  @Input(studyGoalFields.courses, 'clearable') courses?: number | null;
  @Input(studyGoalFields.hours, 'clearable') hours?: number | null;
}
