import { Controller, Get, Query } from '@nestjs/common';
import { Access, Returns, ReturnsPage, type Page } from '../../../platform';
import { AuditQuery } from './audit-log.requests';
import { AuditLogEntryResponse, AuditSubjectResponse } from './audit-log.responses';
import { AuditLogService } from './audit-log.service';

@Controller('admin/audit')
export class AdminAuditController {
  constructor(private readonly log: AuditLogService) {}

  @Get()
  @Access('admin')
  @ReturnsPage(AuditLogEntryResponse)
  listAuditEntries(@Query() query: AuditQuery): Promise<Page<AuditLogEntryResponse>> {
    return this.log.list(query);
  }

  @Get('subjects')
  @Access('admin')
  @Returns([AuditSubjectResponse])
  listAuditSubjects(): Promise<AuditSubjectResponse[]> {
    return this.log.subjects();
  }
}
