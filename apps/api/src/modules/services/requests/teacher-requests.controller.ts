import { Controller, Get, Query } from '@nestjs/common';
import { Access, Caller, PageQuery, ReturnsPage, type Actor, type Page } from '../../../platform';
import { presentServiceRequest, ServiceRequestResponse } from '../services.responses';
import { ServiceRequestsService } from './service-requests.service';

@Controller('teacher/service-requests')
export class TeacherRequestsController {
  constructor(private readonly requests: ServiceRequestsService) {}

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
