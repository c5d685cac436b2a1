import { Controller, Get, Query } from '@nestjs/common';
import { Access, Caller, PageQuery, Returns, ReturnsPage, type Actor, type Page } from '../../../platform';
import {
  EnrollmentsService,
  presentStudentEnrollment,
  StudentEnrollmentResponse,
  StudentListQuery,
} from '../../enrollments';
import { EarningResponse, EarningsResponse, EarningsService } from '../../payments';
import { TeacherStatsResponse } from './analytics.responses';
import { TeacherStatsService } from './teacher-stats.service';

@Controller('teacher')
export class TeacherDashboardController {
  constructor(
    private readonly stats: TeacherStatsService,
    private readonly enrollments: EnrollmentsService,
    private readonly earnings: EarningsService,
  ) {}

  @Get('stats')
  @Access('teacher')
  @Returns(TeacherStatsResponse)
  getTeacherStats(@Caller() teacher: Actor): Promise<TeacherStatsResponse> {
    return this.stats.of(teacher.id);
  }

  @Get('enrollments/recent')
  @Access('teacher')
  @ReturnsPage(StudentEnrollmentResponse)
  async listRecentEnrollments(
    @Caller() teacher: Actor,
    @Query() query: PageQuery,
  ): Promise<Page<StudentEnrollmentResponse>> {
    return (await this.enrollments.listTaughtBy(teacher.id, query)).map(presentStudentEnrollment);
  }

  @Get('students')
  @Access('teacher')
  @ReturnsPage(StudentEnrollmentResponse)
  async listStudents(
    @Caller() teacher: Actor,
    @Query() query: StudentListQuery,
  ): Promise<Page<StudentEnrollmentResponse>> {
    return (await this.enrollments.listTaughtBy(teacher.id, query)).map(presentStudentEnrollment);
  }

  @Get('earnings')
  @Access('teacher')
  @Returns(EarningsResponse)
  getEarnings(@Caller() teacher: Actor): Promise<EarningsResponse> {
    return this.earnings.ofTeacher(teacher.id);
  }

  @Get('earnings/transactions')
  @Access('teacher')
  @ReturnsPage(EarningResponse)
  listEarningTransactions(@Caller() teacher: Actor, @Query() query: PageQuery): Promise<Page<EarningResponse>> {
    return this.earnings.transactionsOf(teacher.id, query);
  }
}
