import { Controller, Delete, Get, Post, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import {
  Access,
  BACKUP_KINDS,
  Caller,
  ChoiceOutput,
  IdParam,
  NullableOutput,
  Output,
  PageQuery,
  replyWithFile,
  ReturnsCreated,
  ReturnsFile,
  ReturnsNothing,
  ReturnsPage,
  type Actor,
  type BackupKind,
  type Page,
} from '../../platform';
import { BACKUP_FAILURES, BACKUP_STATES, type Backup, type BackupFailure, type BackupState } from './backup.entity';
import { BackupsService } from './backups.service';

class BackupResponse {
  @Output() id!: number;
  @Output() name!: string;
  @ChoiceOutput(BACKUP_KINDS) kind!: BackupKind;
  @ChoiceOutput(BACKUP_STATES) state!: BackupState;
  @Output() progress!: number;
  @NullableOutput(Number) size!: number | null;
  @ChoiceOutput(BACKUP_FAILURES, { nullable: true }) failure!: BackupFailure | null;
  @NullableOutput(String) error!: string | null;
  @NullableOutput(String) url!: string | null;
  @Output() createdAt!: Date;
}

function presentBackup({ id, name, kind, state, progress, size, failure, error, createdAt }: Backup): BackupResponse {
  const url = state === 'ready' ? `/api/admin/backups/${id}/file` : null;
  return { id, name, kind, state, progress, size, failure, error, url, createdAt };
}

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
