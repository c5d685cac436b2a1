import { UPLOAD_LIMIT_MB } from '@mirqat/domain';
import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import {
  Access,
  Caller,
  PageQuery,
  ReceivesUpload,
  Returns,
  ReturnsCreated,
  ReturnsPage,
  Upload,
  type Actor,
  type Page,
  type ReceivedFile,
  type RateLimit,
} from '../../platform';
import { fileUrl } from '../media';
import { StudentUploadCapService } from '../settings';
import { RequestAttachmentsService } from './requests/request-attachments.service';
import { ServiceRequestsService } from './requests/service-requests.service';
import { ServiceTypesService } from './types/service-types.service';
import { OrderServiceRequest } from './services.requests';
import {
  AttachmentResponse,
  presentServiceRequest,
  presentServiceType,
  ServiceRequestResponse,
  ServiceTypeResponse,
} from './services.responses';

const UPLOADS: RateLimit = { name: 'service-uploads', attempts: 60, perSeconds: 60 * 60 };

@Controller()
export class ServicesController {
  constructor(
    private readonly requests: ServiceRequestsService,
    private readonly types: ServiceTypesService,
    private readonly attachments: RequestAttachmentsService,
  ) {}

  @Get('services')
  @Access('anyone')
  @Returns([ServiceTypeResponse])
  async listServices(): Promise<ServiceTypeResponse[]> {
    return (await this.types.listOffered()).map(presentServiceType);
  }

  /** A second spelling of `services`. */
  @Get('service-types')
  @Access('anyone')
  @Returns([ServiceTypeResponse])
  listServiceTypes(): Promise<ServiceTypeResponse[]> {
    return this.listServices();
  }

  /** A file that no request uses within a day is removed. */
  @Post('services/attachments')
  @Access('signed-in')
  @ReceivesUpload({
    fields: ['file'],
    maxMegabytes: UPLOAD_LIMIT_MB.attachment,
    cappedBy: StudentUploadCapService,
    rate: UPLOADS,
  })
  @ReturnsCreated(AttachmentResponse)
  async uploadAttachment(@Caller() caller: Actor, @Upload() upload: ReceivedFile | null): Promise<AttachmentResponse> {
    const file = await this.attachments.store(caller, upload);
    return { url: fileUrl(file), name: file.originalName };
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
    return (await this.requests.list(query, { userId: student.id })).map(presentServiceRequest);
  }

  /** A second spelling of `services/requests`. */
  @Get('user/service-requests')
  @Access('signed-in')
  @ReturnsPage(ServiceRequestResponse)
  listUserServiceRequests(@Caller() student: Actor, @Query() query: PageQuery): Promise<Page<ServiceRequestResponse>> {
    return this.listMyServiceRequests(student, query);
  }
}
