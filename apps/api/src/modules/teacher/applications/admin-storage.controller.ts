import { GIGABYTE } from '@mirqat/domain';
import { Body, Controller, Get, Put } from '@nestjs/common';
import { Access, Caller, EditsService, IdParam, Returns, type Actor } from '../../../platform';
import { StorageQuotaService, StorageUseResponse } from '../../media';
import { StorageQuotaRequest } from './applications.requests';
import { ApplicationsService } from './applications.service';

@Controller('admin/teachers/:userId/storage')
export class AdminStorageController {
  constructor(
    private readonly teachers: ApplicationsService,
    private readonly quota: StorageQuotaService,
    private readonly edits: EditsService,
  ) {}

  @Get()
  @Access('admin')
  @Returns(StorageUseResponse)
  async getTeacherStorage(@IdParam('userId') userId: number): Promise<StorageUseResponse> {
    return this.quota.of((await this.teachers.getLatest(userId)).userId);
  }

  @Put()
  @Access('admin')
  @Returns(StorageUseResponse)
  async setTeacherStorage(
    @Caller() admin: Actor,
    @IdParam('userId') userId: number,
    @Body() body: StorageQuotaRequest,
  ): Promise<StorageUseResponse> {
    await this.teachers.getLatest(userId);
    return this.edits.save(body, {
      record: `storage-quota:${userId}`,
      read: () => this.quota.of(userId),
      write: ({ gigabytes }) => this.quota.set(admin, userId, gigabytes * GIGABYTE),
    });
  }
}
