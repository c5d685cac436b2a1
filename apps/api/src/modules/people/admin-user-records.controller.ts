import type { Language } from '@mirqat/domain';
import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import {
  Access,
  Caller,
  CallerLanguage,
  ClockService,
  IdParam,
  PageQuery,
  ReturnsNothing,
  ReturnsPage,
  type Actor,
  type Page,
} from '../../platform';
import { presentCourseTitle } from '../courses';
import { EnrollmentsService, presentEnrollment } from '../enrollments';
import { CourseGrantsService, OrderResponse, OrdersService, presentOrder } from '../payments';
import { presentServiceRequest, ServiceRequestResponse, ServiceRequestsService } from '../services';
import { presentTrialStatus, TrialsService } from '../trials';
import { UsersService } from '../users';
import { GrantCourseRequest } from './people.requests';
import { UserEnrollmentResponse, UserTrialResponse } from './people.responses';

/** What one person has, bought, tried and ordered. */
@Controller('admin/users/:id')
export class AdminUserRecordsController {
  constructor(
    private readonly users: UsersService,
    private readonly enrollments: EnrollmentsService,
    private readonly grants: CourseGrantsService,
    private readonly orders: OrdersService,
    private readonly trials: TrialsService,
    private readonly requests: ServiceRequestsService,
    private readonly clock: ClockService,
  ) {}

  @Get('enrollments')
  @Access('admin')
  @ReturnsPage(UserEnrollmentResponse)
  async listUserEnrollments(@IdParam() id: number, @Query() query: PageQuery): Promise<Page<UserEnrollmentResponse>> {
    await this.users.getExisting(id);
    const page = await this.enrollments.listOwnedBy(id, query);
    const paid = await this.grants.paidOrderIds(
      id,
      page.items.map(({ courseId }) => courseId),
    );
    return page.map((enrollment) => ({
      ...presentEnrollment(enrollment),
      course: presentCourseTitle(enrollment.course),
      paidOrderId: paid.get(enrollment.courseId) ?? null,
    }));
  }

  @Post('enrollments')
  @Access('admin')
  @ReturnsNothing()
  grantCourse(
    @Caller() admin: Actor,
    @IdParam() id: number,
    @Body() { courseId, intakeId }: GrantCourseRequest,
  ): Promise<void> {
    return this.grants.grant(admin, id, courseId, intakeId);
  }

  @Delete('enrollments/:courseId')
  @Access('admin')
  @ReturnsNothing()
  revokeCourse(@Caller() admin: Actor, @IdParam() id: number, @IdParam('courseId') courseId: number): Promise<void> {
    return this.grants.revoke(admin, id, courseId);
  }

  @Get('orders')
  @Access('admin')
  @ReturnsPage(OrderResponse)
  async listUserOrders(
    @IdParam() id: number,
    @Query() query: PageQuery,
    @CallerLanguage() language: Language,
  ): Promise<Page<OrderResponse>> {
    await this.users.getExisting(id);
    return (await this.orders.list(query, id)).map((order) => ({
      ...presentOrder(order, language, this.clock.now()),
      redirectUrl: null,
    }));
  }

  @Get('trials')
  @Access('admin')
  @ReturnsPage(UserTrialResponse)
  async listUserTrials(@IdParam() id: number, @Query() query: PageQuery): Promise<Page<UserTrialResponse>> {
    await this.users.getExisting(id);
    return (await this.trials.listOf(id, query)).map((trial) => ({
      ...presentTrialStatus(trial, this.clock.now()),
      id: trial.id,
      course: presentCourseTitle(trial.course),
    }));
  }

  @Get('service-requests')
  @Access('admin')
  @ReturnsPage(ServiceRequestResponse)
  async listUserRequests(@IdParam() id: number, @Query() query: PageQuery): Promise<Page<ServiceRequestResponse>> {
    await this.users.getExisting(id);
    return (await this.requests.list(query, { userId: id })).map(presentServiceRequest);
  }
}
