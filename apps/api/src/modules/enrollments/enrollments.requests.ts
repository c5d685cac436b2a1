import { choiceRule, courseFields, STUDY_STAGES, type StudyStage } from '@mirqat/domain';
import { Input, listLabels, SearchQuery } from '../../platform';

export class OwnedCoursesQuery extends SearchQuery {
  @Input({ label: listLabels.status, rule: choiceRule(STUDY_STAGES) }, 'optional') stage?: StudyStage;
}

export class StudentListQuery extends OwnedCoursesQuery {
  @Input(courseFields.id, 'optional') courseId?: number;
}
