import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access, Caller, PageQuery, ReturnsPage, type Actor, type Page } from '../../platform';
import { StudentListQuery } from './enrollments.requests';
import { presentStudentEnrollment, StudentEnrollmentResponse } from './enrollments.responses';
import { EnrollmentsService } from './enrollments.service';

/** A teacher's students. The tag makes the client refresh them with the teacher's dashboard. */
@ApiTags('TeacherDashboard')
@Controller('teacher')
export class TeacherStudentsController {
  constructor(private readonly enrollments: EnrollmentsService) {}

  @Get('enrollments/recent')
  @Access('staff')
  @ReturnsPage(StudentEnrollmentResponse)
  async listRecentEnrollments(
    @Caller() teacher: Actor,
    @Query() query: PageQuery,
  ): Promise<Page<StudentEnrollmentResponse>> {
    return (await this.enrollments.listTaughtBy(teacher, query)).map(presentStudentEnrollment);
  }

  @Get('students')
  @Access('staff')
  @ReturnsPage(StudentEnrollmentResponse)
  async listStudents(
    @Caller() teacher: Actor,
    @Query() query: StudentListQuery,
  ): Promise<Page<StudentEnrollmentResponse>> {
    return (await this.enrollments.listTaughtBy(teacher, query)).map(presentStudentEnrollment);
  }
}
