import { Controller, Get, Query } from '@nestjs/common';
import { Access, Caller, IdParam, PageQuery, ReturnsOrNull, ReturnsPage, type Actor, type Page } from '../../platform';
import { OwnedCoursesQuery } from './enrollments.requests';
import {
  EnrollmentResponse,
  OwnedCourseResponse,
  presentEnrollment,
  presentOwnedCourse,
} from './enrollments.responses';
import { EnrollmentsService } from './enrollments.service';

@Controller()
export class EnrollmentsController {
  constructor(private readonly enrollments: EnrollmentsService) {}

  @Get('user/enrollments')
  @Access('signed-in')
  @ReturnsPage(OwnedCourseResponse)
  async listMyEnrollments(
    @Caller() caller: Actor,
    @Query() query: OwnedCoursesQuery,
  ): Promise<Page<OwnedCourseResponse>> {
    return (await this.enrollments.listOwnedBy(caller.id, query)).map(presentOwnedCourse);
  }

  /** The courses whose term of access has run out. */
  @Get('user/enrollments/ended')
  @Access('signed-in')
  @ReturnsPage(OwnedCourseResponse)
  async listMyEndedEnrollments(@Caller() caller: Actor, @Query() query: PageQuery): Promise<Page<OwnedCourseResponse>> {
    return (await this.enrollments.listEndedFor(caller.id, query)).map(presentOwnedCourse);
  }

  @Get('courses/:id/enrollment')
  @Access('signed-in')
  @ReturnsOrNull(EnrollmentResponse)
  async getMyEnrollment(@Caller() caller: Actor, @IdParam() courseId: number): Promise<EnrollmentResponse | null> {
    const enrollment = await this.enrollments.find(caller.id, courseId);
    return enrollment && presentEnrollment(enrollment);
  }
}
