import { Body, Controller, Get, Put, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import {
  Access,
  Caller,
  IdParam,
  replyWithFile,
  Returns,
  ReturnsFile,
  ReturnsPage,
  type Actor,
  type Page,
} from '../../../platform';
import { MediaService } from '../../media';
import { ApplicationCountsResponse, ApplicationResponse, presentApplication } from './applications.responses';
import { ApplicationListQuery, RejectApplicationRequest } from './applications.requests';
import { ApplicationsService } from './applications.service';

@Controller('admin/teachers')
export class AdminTeachersController {
  constructor(
    private readonly applications: ApplicationsService,
    private readonly media: MediaService,
  ) {}

  /** Each teacher or applicant once, with their latest application. */
  @Get()
  @Access('admin')
  @ReturnsPage(ApplicationResponse)
  async listTeachers(@Query() query: ApplicationListQuery): Promise<Page<ApplicationResponse>> {
    return (await this.applications.list(query)).map(presentApplication);
  }

  @Get('stats')
  @Access('admin')
  @Returns(ApplicationCountsResponse)
  getTeacherCounts(): Promise<ApplicationCountsResponse> {
    return this.applications.counts();
  }

  @Get(':userId/cv')
  @Access('admin')
  @ReturnsFile()
  async getApplicantCv(@IdParam('userId') userId: number, @Res() response: Response): Promise<void> {
    await replyWithFile(response, this.media.serve((await this.applications.getLatest(userId)).cvFile));
  }

  @Put(':userId/approve')
  @Access('admin')
  @Returns(ApplicationResponse)
  async approveTeacher(@Caller() admin: Actor, @IdParam('userId') userId: number): Promise<ApplicationResponse> {
    return presentApplication(await this.applications.approve(admin, userId));
  }

  @Put(':userId/reject')
  @Access('admin')
  @Returns(ApplicationResponse)
  async rejectTeacher(
    @Caller() admin: Actor,
    @IdParam('userId') userId: number,
    @Body() body: RejectApplicationRequest,
  ): Promise<ApplicationResponse> {
    return presentApplication(await this.applications.reject(admin, userId, body.reason ?? null));
  }
}
