import { GIGABYTE, storageQuotaField } from '@mirqat/domain';
import { Body, Controller, Get, Put } from '@nestjs/common';
import { Access, Caller, EditRequest, Edits, IdParam, Input, Returns, type Actor } from '../../platform';
import { StorageQuota, StorageUseResponse } from '../media';
import { ApplicationsService } from '../teacher';

class StorageQuotaRequest extends EditRequest {
  @Input(storageQuotaField) gigabytes!: number;
}

@Controller('admin/teachers/:userId/storage')
export class AdminStorageController {
  constructor(
    private readonly teachers: ApplicationsService,
    private readonly quota: StorageQuota,
    private readonly edits: Edits,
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
