import { GIGABYTE, storageQuotaField } from '@mirqat/domain';
import { Body, Controller, Get, Put } from '@nestjs/common';
import { Access, Caller, IdParam, Input, Returns, type Actor } from '../../platform';
import { StorageQuota, StorageUseResponse } from '../media';
import { ApplicationsService } from '../teacher';

class StorageQuotaRequest {
  @Input(storageQuotaField) gigabytes!: number;
}

@Controller('admin/teachers/:userId/storage')
export class AdminStorageController {
  constructor(
    private readonly teachers: ApplicationsService,
    private readonly quota: StorageQuota,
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
    @Body() { gigabytes }: StorageQuotaRequest,
  ): Promise<StorageUseResponse> {
    return this.quota.set(admin, (await this.teachers.getLatest(userId)).userId, gigabytes * GIGABYTE);
  }
}
