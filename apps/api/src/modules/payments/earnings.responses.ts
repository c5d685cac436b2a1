import { ChoiceOutput, NullableOutput, Output } from '../../platform';
import { CourseTitleResponse } from '../courses';
import { PersonResponse } from '../users';

const EARNING_STATUSES = ['pending', 'completed'] as const;

export class EarningResponse {
  @Output() id!: number;
  @NullableOutput(CourseTitleResponse) course!: CourseTitleResponse | null;
  @Output() user!: PersonResponse;
  @Output() date!: Date;
  /** The teacher's share. */
  @Output() amount!: number;
  @Output() saleAmount!: number;
  /** Pending until `availableAt`, the end of the refund window. */
  @ChoiceOutput(EARNING_STATUSES) status!: (typeof EARNING_STATUSES)[number];
  @Output() availableAt!: Date;
}

class EarningsStatsResponse {
  @Output() totalEarnings!: number;
  @Output() pendingEarnings!: number;
  @Output() completedEarnings!: number;
  @Output() thisMonthEarnings!: number;
  @Output() totalSales!: number;
  /** What buyers paid for each sale, without VAT. */
  @NullableOutput(Number) averageOrderValue!: number | null;
}

class MonthAmountResponse {
  /** Such as `2027-01`, in the site's time zone. */
  @Output() month!: string;
  @Output() amount!: number;
}

export class EarningsResponse {
  @Output() stats!: EarningsStatsResponse;
  @Output([MonthAmountResponse]) months!: MonthAmountResponse[];
  @Output([EarningResponse]) recentTransactions!: EarningResponse[];
}

export class RevenueResponse {
  @Output() totalRevenue!: number;
  @Output() teacherShare!: number;
  @Output() platformShare!: number;
  @Output() vat!: number;
  @Output() totalSales!: number;
  @Output([MonthAmountResponse]) months!: MonthAmountResponse[];
}
