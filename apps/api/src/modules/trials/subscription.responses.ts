import { ChoiceOutput, NullableOutput, Output } from '../../platform';
import { CourseTitleResponse } from '../courses';

const STATUSES = ['trial', 'active'] as const;
const PLANS = ['trial', 'lifetime', 'term'] as const;

export class SubscriptionResponse {
  @ChoiceOutput(STATUSES) status!: (typeof STATUSES)[number];
  @ChoiceOutput(PLANS) planType!: (typeof PLANS)[number];
  @NullableOutput(Date) endDate!: Date | null;
  /** The course whose trial or term ends then. */
  @NullableOutput(CourseTitleResponse) course!: CourseTitleResponse | null;
}

export class RunningTrialResponse {
  @Output() course!: CourseTitleResponse;
  @Output() endsAt!: Date;
}
