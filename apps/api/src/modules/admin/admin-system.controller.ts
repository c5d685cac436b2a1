import { Controller, Get, Param, Post, Query } from '@nestjs/common';
import {
  Access,
  Caller,
  Config,
  DatabaseService,
  defineErrors,
  JobsService,
  PageQuery,
  Returns,
  ReturnsNothing,
  ReturnsPage,
  type Actor,
  type Page,
} from '../../platform';
import { AuditService } from '../audit';
import { VideoConversionsService } from '../media';
import { hasPandoc } from '../quizzes';
import { FailedJobResponse, SystemStatusResponse } from './admin.responses';

const errors = defineErrors({
  JOB_NOT_FOUND: {
    status: 404,
    ar: 'المهمة غير موجودة؛ ربما أُعيد تشغيلها من قبل',
    en: 'The job was not found; it may have been retried already',
  },
});

@Controller('admin/system')
export class AdminSystemController {
  constructor(
    private readonly config: Config,
    private readonly database: DatabaseService,
    private readonly jobs: JobsService,
    private readonly conversions: VideoConversionsService,
    private readonly audit: AuditService,
  ) {}

  @Get()
  @Access('admin')
  @Returns(SystemStatusResponse)
  async getSystemStatus(): Promise<SystemStatusResponse> {
    const { databaseUrl, moyasar, smtp, sms } = this.config;
    const moyasarMode = moyasar?.secretKey.startsWith('sk_live_') ? 'moyasar_live' : 'moyasar_test';
    return {
      database: databaseUrl ? 'postgres' : 'embedded',
      gateway: moyasar ? moyasarMode : 'sandbox',
      hasSmtp: smtp !== null,
      hasSms: sms !== null,
      hasJanus: this.config.janus !== null,
      hasTurn: this.config.ice.turn !== null,
      hasFfmpeg: await this.conversions.isAvailable(),
      hasPandoc: await hasPandoc(this.config.pandocPath),
    };
  }

  @Get('failed-jobs')
  @Access('admin')
  @ReturnsPage(FailedJobResponse)
  listFailedJobs(@Query() query: PageQuery): Promise<Page<FailedJobResponse>> {
    return this.jobs.listFailed(query);
  }

  @Post('failed-jobs/:jobId/retry')
  @Access('admin')
  @ReturnsNothing()
  retryFailedJob(@Caller() admin: Actor, @Param('jobId') jobId: string): Promise<void> {
    return this.database.transaction(async () => {
      const job = await this.jobs.retry(jobId);
      if (job === null) throw errors.JOB_NOT_FOUND();
      await this.audit.record(admin, 'job.retried', 0, { job });
    });
  }
}
