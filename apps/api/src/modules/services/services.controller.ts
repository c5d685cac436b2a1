import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { Access, Caller, PageQuery, Returns, ReturnsCreated, ReturnsPage, type Actor, type Page } from '../../platform';
import { ServiceRequests } from './service-requests.service';
import { OrderServiceRequest } from './services.requests';
import {
  presentServiceRequest,
  presentServiceType,
  ServiceRequestResponse,
  ServiceTypeResponse,
} from './services.responses';

@Controller()
export class ServicesController {
  constructor(private readonly requests: ServiceRequests) {}

  @Get('services')
  @Access('anyone')
  @Returns([ServiceTypeResponse])
  async listServices(): Promise<ServiceTypeResponse[]> {
    return (await this.requests.types()).map(presentServiceType);
  }

  @Post('services/request')
  @Access('signed-in')
  @ReturnsCreated(ServiceRequestResponse)
  async orderService(@Caller() student: Actor, @Body() body: OrderServiceRequest): Promise<ServiceRequestResponse> {
    return presentServiceRequest(await this.requests.order(student, body));
  }

  @Get('services/requests')
  @Access('signed-in')
  @ReturnsPage(ServiceRequestResponse)
  async listMyServiceRequests(
    @Caller() student: Actor,
    @Query() query: PageQuery,
  ): Promise<Page<ServiceRequestResponse>> {
    return (await this.requests.list(query, student.id)).map(presentServiceRequest);
  }

  /** A second spelling of `services/requests`. */
  @Get('user/service-requests')
  @Access('signed-in')
  @ReturnsPage(ServiceRequestResponse)
  listUserServiceRequests(@Caller() student: Actor, @Query() query: PageQuery): Promise<Page<ServiceRequestResponse>> {
    return this.listMyServiceRequests(student, query);
  }
}
