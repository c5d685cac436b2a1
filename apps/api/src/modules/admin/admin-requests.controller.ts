import { Body, Controller, Get, Put, Query } from '@nestjs/common';
import { Access, Caller, IdParam, Returns, ReturnsPage, type Actor, type Page } from '../../platform';
import {
  AnswerServiceRequest,
  ManagedRequestResponse,
  presentManagedRequest,
  RequestListQuery,
  ServiceRequests,
} from '../services';

@Controller('admin/service-requests')
export class AdminRequestsController {
  constructor(private readonly requests: ServiceRequests) {}

  @Get()
  @Access('admin')
  @ReturnsPage(ManagedRequestResponse)
  async listAllServiceRequests(@Query() query: RequestListQuery): Promise<Page<ManagedRequestResponse>> {
    return (await this.requests.list(query)).map(presentManagedRequest);
  }

  @Put(':id')
  @Access('admin')
  @Returns(ManagedRequestResponse)
  async answerServiceRequest(
    @Caller() admin: Actor,
    @IdParam() id: number,
    @Body() body: AnswerServiceRequest,
  ): Promise<ManagedRequestResponse> {
    return presentManagedRequest(await this.requests.answer(admin, id, body));
  }
}
