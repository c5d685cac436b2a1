import { NullableOutput, Output } from '../../platform';

export class CourseAccessResponse {
  @Output() hasAccess!: boolean;
  /** When their term ends, or ended. Null for life, and for someone who never had the course. */
  @NullableOutput(Date) endsAt!: Date | null;
}
