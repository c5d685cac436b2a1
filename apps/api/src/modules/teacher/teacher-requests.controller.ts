import { Controller, Get, Query } from '@nestjs/common';
import { Access, Caller, PageQuery, ReturnsPage, type Actor, type Page } from '../../platform';
import { presentServiceRequest, ServiceRequestResponse, ServiceRequests } from '../services';

@Controller('teacher/service-requests')
export class TeacherRequestsController {
  constructor(private readonly requests: ServiceRequests) {}

  @Get()
  @Access('teacher')
  @ReturnsPage(ServiceRequestResponse)
  async listAssignedRequests(
    @Caller() teacher: Actor,
    @Query() { page, limit }: PageQuery,
  ): Promise<Page<ServiceRequestResponse>> {
    return (await this.requests.list({ page, limit, sort: 'queue' }, { assigneeId: teacher.id })).map(
      presentServiceRequest,
    );
  }
}
