import { STUDENT_FILE_MB, type Language } from '@mirqat/domain';
import { Body, Controller, Delete, Get, Post, Put, Query, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import {
  Access,
  Caller,
  CallerAsReader,
  CallerLanguage,
  EditsService,
  IdParam,
  openImport,
  presentRemarks,
  ReceivesUpload,
  replyWithSpreadsheet,
  Returns,
  ReturnsCreated,
  ReturnsFile,
  ReturnsNothing,
  ReturnsPage,
  Upload,
  type Actor,
  type Page,
  type Reader,
  type ReceivedFile,
} from '../../platform';
import { AuditService } from '../audit';
import {
  AccountAdministrationService,
  AccountDeletionService,
  AccountsService,
  CreateUserRequest,
  KeepsOneName,
  requireSignIn,
  UpdateUserRequest,
} from '../auth';
import { SettingsService } from '../settings';
import { presentUser, UserResponse } from '../users';
import { ImportStudentsQuery, UserExportQuery, UserListQuery } from './people.requests';
import { ManagedUserResponse, StudentImportResponse, UserCountsResponse, UserFileResponse } from './people.responses';
import { readStudents } from './import/read-students';
import { StudentImportService } from './import/student-import.service';
import { UserDirectoryService } from './user-directory.service';
import { usersSheet } from './users-sheet';

@Controller('admin/users')
export class AdminUsersController {
  constructor(
    private readonly directory: UserDirectoryService,
    private readonly accounts: AccountsService,
    private readonly administration: AccountAdministrationService,
    private readonly deletion: AccountDeletionService,
    private readonly studentImport: StudentImportService,
    private readonly settings: SettingsService,
    private readonly audit: AuditService,
    private readonly edits: EditsService,
  ) {}

  @Get()
  @Access('admin')
  @ReturnsPage(ManagedUserResponse)
  listUsers(@Query() query: UserListQuery): Promise<Page<ManagedUserResponse>> {
    return this.directory.list(query);
  }

  @Get('stats')
  @Access('admin')
  @Returns(UserCountsResponse)
  getUserCounts(): Promise<UserCountsResponse> {
    return this.directory.counts();
  }

  @Get('export')
  @Access('admin')
  @ReturnsFile()
  async exportUsers(
    @Caller() admin: Actor,
    @Query() query: UserExportQuery,
    @CallerLanguage() language: Language,
    @Res() response: Response,
  ): Promise<void> {
    const { timezone } = await this.settings.get();
    // Without the search, which may be someone's name.
    await this.audit.record(admin, 'user.exported', 0, { role: query.role ?? null, status: query.status ?? null });
    await replyWithSpreadsheet(response, usersSheet(this.directory.every(query), language, timezone), query.format);
  }

  @Post()
  @Access('admin')
  @ReturnsCreated(UserResponse)
  async createUser(@Caller() admin: Actor, @Body() body: CreateUserRequest): Promise<UserResponse> {
    return presentUser(await this.accounts.create(admin, body));
  }

  /** Reads CSV or xlsx. The accounts exist when it answers; enrolments and invitations follow. */
  @Post('import')
  @Access('admin')
  @ReceivesUpload({ fields: ['file'], maxMegabytes: STUDENT_FILE_MB })
  @Returns(StudentImportResponse)
  async importStudents(
    @Caller() admin: Actor,
    @Upload() file: ReceivedFile | null,
    @Query() query: ImportStudentsQuery,
    @CallerAsReader() reader: Reader,
  ): Promise<StudentImportResponse> {
    const { students, problems, warnings } = await readStudents(await openImport(file));
    return {
      rows: await this.studentImport.run(admin, students, query),
      ...presentRemarks({ problems, warnings }, reader),
    };
  }

  @Get(':id')
  @Access('admin')
  @Returns(UserFileResponse)
  getUserFile(@IdParam() id: number): Promise<UserFileResponse> {
    return this.directory.fileOf(id);
  }

  @Put(':id')
  @Access('admin')
  @KeepsOneName()
  @Returns(UserFileResponse)
  updateUser(
    @Caller() admin: Actor,
    @IdParam() id: number,
    @Body() body: UpdateUserRequest,
    @Req() request: Request,
  ): Promise<UserFileResponse> {
    return this.edits.save(body, {
      record: `account:${id}`,
      read: () => this.directory.fileOf(id),
      write: (changes) => this.administration.update(admin, id, changes, requireSignIn(request).id),
    });
  }

  @Delete(':id')
  @Access('admin')
  @ReturnsNothing()
  deleteUser(@Caller() admin: Actor, @IdParam() id: number): Promise<void> {
    return this.deletion.delete(admin, id);
  }

  @Post(':id/suspend')
  @Access('admin')
  @Returns(UserFileResponse)
  async suspendUser(@Caller() admin: Actor, @IdParam() id: number): Promise<UserFileResponse> {
    await this.administration.suspend(admin, id);
    return this.directory.fileOf(id);
  }

  @Post(':id/restore')
  @Access('admin')
  @Returns(UserFileResponse)
  async restoreUser(@Caller() admin: Actor, @IdParam() id: number): Promise<UserFileResponse> {
    await this.administration.restore(admin, id);
    return this.directory.fileOf(id);
  }

  @Post(':id/reset-link')
  @Access('admin')
  @ReturnsNothing()
  sendUserResetLink(@Caller() admin: Actor, @IdParam() id: number): Promise<void> {
    return this.administration.sendResetLink(admin, id);
  }

  @Delete(':id/second-factor')
  @Access('admin')
  @ReturnsNothing()
  resetUserSecondFactor(@Caller() admin: Actor, @IdParam() id: number): Promise<void> {
    return this.administration.resetSecondFactor(admin, id);
  }
}
