import { ChoiceOutput, NullableOutput, Output } from '../../platform';

/** What the month so far has added, against the same span of the month before. */
export class GrowthResponse {
  @Output() current!: number;
  @Output() previous!: number;
  @NullableOutput(Number) percent!: number | null;
}

export class MonthlyGrowthResponse {
  @Output() users!: GrowthResponse;
  @Output() teachers!: GrowthResponse;
  @Output() courses!: GrowthResponse;
  @Output() revenue!: GrowthResponse;
}

export class AdminStatsResponse {
  @Output() totalUsers!: number;
  @Output() totalTeachers!: number;
  /** Every course that is not archived. */
  @Output() totalCourses!: number;
  /** Payments less refunds, without VAT. */
  @Output() totalRevenue!: number;
  @Output() growth!: MonthlyGrowthResponse;
  @Output() pendingApplications!: number;
  @Output() coursesInReview!: number;
  @Output() pendingRequests!: number;
}

const DATABASES = ['postgres', 'embedded'] as const;
const GATEWAYS = ['sandbox', 'moyasar_test', 'moyasar_live'] as const;

/** Says which services are configured, without their addresses or keys. */
export class SystemStatusResponse {
  @ChoiceOutput(DATABASES) database!: (typeof DATABASES)[number];
  @ChoiceOutput(GATEWAYS) gateway!: (typeof GATEWAYS)[number];
  @Output() hasSmtp!: boolean;
  @Output() hasSms!: boolean;
  @Output() hasFfmpeg!: boolean;
  @Output() hasPandoc!: boolean;
  @Output() hasJanus!: boolean;
  @Output() hasTurn!: boolean;
}

export class FailedJobResponse {
  @Output() id!: string;
  @Output() name!: string;
  @Output() attempts!: number;
  @NullableOutput(String) error!: string | null;
  @Output() failedAt!: Date;
}
