import { Output } from '../../platform';

export class CourseAccessResponse {
  @Output() hasAccess!: boolean;
}
