import { UPLOAD_LIMIT_MB } from '@mirqat/domain';
import { Body, Controller, Get, Post } from '@nestjs/common';
import {
  Access,
  Caller,
  ReceivesUpload,
  ReturnsCreated,
  ReturnsOrNull,
  Upload,
  type Actor,
  type RateLimit,
  type ReceivedFile,
} from '../../../platform';
import { StudentUploadCapService } from '../../settings';
import { ApplyToTeachRequest } from './applications.requests';
import { ApplicationResponse, presentApplication } from './applications.responses';
import { ApplicationsService } from './applications.service';

const APPLICATIONS: RateLimit = { name: 'applications', attempts: 30, perSeconds: 60 * 60 };

@Controller('teacher')
export class ApplicationsController {
  constructor(private readonly applications: ApplicationsService) {}

  @Post('apply')
  @Access('signed-in')
  @ReceivesUpload({
    fields: ['cv'],
    maxMegabytes: UPLOAD_LIMIT_MB.cv,
    cappedBy: StudentUploadCapService,
    rate: APPLICATIONS,
    body: ApplyToTeachRequest,
  })
  @ReturnsCreated(ApplicationResponse)
  async applyToTeach(
    @Caller() caller: Actor,
    @Body() body: ApplyToTeachRequest,
    @Upload() cv: ReceivedFile | null,
  ): Promise<ApplicationResponse> {
    return presentApplication(await this.applications.apply(caller, body, cv));
  }

  @Get('application')
  @Access('signed-in')
  @ReturnsOrNull(ApplicationResponse)
  async getMyApplication(@Caller() caller: Actor): Promise<ApplicationResponse | null> {
    const application = await this.applications.findLatest(caller.id);
    return application && presentApplication(application);
  }
}
