import { COURSE_STATUSES, toDecimal } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { Output } from '../../platform';
import { CoursesService } from '../courses';
import { LedgerReports } from '../ledger';
import { ApplicationsService } from '../teacher';
import { UsersService } from '../users';

export class AdminStatsResponse {
  @Output() totalUsers!: number;
  @Output() totalTeachers!: number;
  /** Every course that is not archived. */
  @Output() totalCourses!: number;
  /** Payments less refunds, without VAT. */
  @Output() totalRevenue!: number;
  @Output() pendingApplications!: number;
  @Output() coursesInReview!: number;
}

@Injectable()
export class AdminStatsService {
  constructor(
    private readonly users: UsersService,
    private readonly courses: CoursesService,
    private readonly applications: ApplicationsService,
    private readonly ledger: LedgerReports,
  ) {}

  async overview(): Promise<AdminStatsResponse> {
    return {
      totalUsers: await this.users.count(),
      totalTeachers: await this.users.count('teacher'),
      totalCourses: await this.courses.count(COURSE_STATUSES.filter((status) => status !== 'archived')),
      totalRevenue: toDecimal((await this.ledger.takings()).revenue),
      pendingApplications: await this.applications.countPending(),
      coursesInReview: await this.courses.count(['in_review']),
    };
  }
}
