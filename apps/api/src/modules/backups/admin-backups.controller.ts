import { Controller, Delete, Get, Post, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import {
  Access,
  Caller,
  IdParam,
  PageQuery,
  replyWithFile,
  ReturnsCreated,
  ReturnsFile,
  ReturnsNothing,
  ReturnsPage,
  type Actor,
  type Page,
} from '../../platform';
import { BackupResponse, presentBackup } from './backups.responses';
import { BackupsService } from './backups.service';

@Controller('admin/backups')
export class AdminBackupsController {
  constructor(private readonly backups: BackupsService) {}

  @Get()
  @Access('admin')
  @ReturnsPage(BackupResponse)
  async listBackups(@Query() query: PageQuery): Promise<Page<BackupResponse>> {
    return (await this.backups.list(query)).map(presentBackup);
  }

  @Post()
  @Access('admin')
  @ReturnsCreated(BackupResponse)
  async startBackup(@Caller() admin: Actor): Promise<BackupResponse> {
    return presentBackup(await this.backups.start(admin));
  }

  @Get(':id/file')
  @Access('admin')
  @ReturnsFile()
  async downloadBackup(@Caller() admin: Actor, @IdParam() id: number, @Res() response: Response): Promise<void> {
    await replyWithFile(response, await this.backups.serve(admin, id));
  }

  @Delete(':id')
  @Access('admin')
  @ReturnsNothing()
  deleteBackup(@Caller() admin: Actor, @IdParam() id: number): Promise<void> {
    return this.backups.remove(admin, id);
  }
}
