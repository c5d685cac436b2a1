import { UPLOAD_LIMIT_MB } from '@mirqat/domain';
import { Body, Controller, Delete, Get, Post, Put, Query, Req } from '@nestjs/common';
import type { Request } from 'express';
import {
  Access,
  Caller,
  commonErrors,
  Config,
  EditsService,
  IdParam,
  PageQuery,
  ReceivesUpload,
  Returns,
  ReturnsNothing,
  ReturnsPage,
  Upload,
  type Actor,
  type Page,
  type RateLimit,
  type ReceivedFile,
} from '../../../platform';
import { UsersService } from '../../users';
import { ChangePasswordRequest, UpdatePreferencesRequest, UpdateProfileRequest } from './account.requests';
import { AccountsService } from './accounts.service';
import { CurrentUserResponse, presentCurrentUser, presentSignIn, SignInResponse } from '../auth.responses';
import { AvatarsService } from './avatars.service';
import { OpenBeforeEnrolment } from '../second-factor/before-enrolment';
import { DevicesService } from '../sign-in/devices.service';
import { KeepsOneName } from './one-name.interceptor';
import { PasswordChangesService } from '../passwords/password-changes.service';
import { requireSignIn } from '../sign-in/sign-ins.service';
import { EmailVerificationService } from './email-verification.service';

/** Any account may send one, and each is decoded. */
const AVATARS: RateLimit = { name: 'avatars', attempts: 60, perSeconds: 60 * 60 };

/** What people change about their own account. */
@Controller('user')
export class AccountController {
  constructor(
    private readonly accounts: AccountsService,
    private readonly users: UsersService,
    private readonly passwords: PasswordChangesService,
    private readonly verification: EmailVerificationService,
    private readonly devices: DevicesService,
    private readonly avatars: AvatarsService,
    private readonly config: Config,
    private readonly edits: EditsService,
  ) {}

  @Put('profile')
  @Access('signed-in')
  @KeepsOneName()
  @Returns(CurrentUserResponse)
  updateProfile(
    @Caller() caller: Actor,
    @Body() body: UpdateProfileRequest,
    @Req() request: Request,
  ): Promise<CurrentUserResponse> {
    return this.edits.save(body, {
      record: `account:${caller.id}`,
      read: async () => presentCurrentUser(await this.users.get(caller.id), this.config, request),
      write: (changes) => this.accounts.updateProfile(caller.id, changes),
    });
  }

  @Put('preferences')
  @Access('signed-in')
  @OpenBeforeEnrolment()
  @Returns(CurrentUserResponse)
  async updatePreferences(
    @Caller() caller: Actor,
    @Body() body: UpdatePreferencesRequest,
    @Req() request: Request,
  ): Promise<CurrentUserResponse> {
    return presentCurrentUser(await this.users.setPreferences(caller.id, body), this.config, request);
  }

  @Put('password')
  @Access('signed-in')
  @ReturnsNothing()
  changePassword(
    @Body() { currentPassword, newPassword }: ChangePasswordRequest,
    @Req() request: Request,
  ): Promise<void> {
    return this.passwords.change(requireSignIn(request), currentPassword, newPassword);
  }

  @Post('verification')
  @Access('signed-in')
  @Returns(CurrentUserResponse)
  async resendVerification(@Req() request: Request): Promise<CurrentUserResponse> {
    const { user } = requireSignIn(request);
    await this.verification.sendLink(user);
    return presentCurrentUser(user, this.config, request);
  }

  @Post('avatar')
  @Access('signed-in')
  @ReceivesUpload({ fields: ['file'], maxMegabytes: UPLOAD_LIMIT_MB.image, rate: AVATARS })
  @Returns(CurrentUserResponse)
  async uploadAvatar(
    @Caller() caller: Actor,
    @Upload() file: ReceivedFile | null,
    @Req() request: Request,
  ): Promise<CurrentUserResponse> {
    return presentCurrentUser(await this.avatars.replace(caller.id, file), this.config, request);
  }

  @Delete('avatar')
  @Access('signed-in')
  @Returns(CurrentUserResponse)
  async removeAvatar(@Caller() caller: Actor, @Req() request: Request): Promise<CurrentUserResponse> {
    return presentCurrentUser(await this.avatars.set(caller.id, null), this.config, request);
  }

  @Get('sign-ins')
  @Access('signed-in')
  @ReturnsPage(SignInResponse)
  async listSignIns(@Query() query: PageQuery, @Req() request: Request): Promise<Page<SignInResponse>> {
    const { id, userId } = requireSignIn(request);
    return (await this.devices.list(userId, query)).map((signIn) => presentSignIn(signIn, id));
  }

  @Delete('sign-ins/:id')
  @Access('signed-in')
  @ReturnsNothing()
  async endSignIn(@Caller() caller: Actor, @IdParam() id: number): Promise<void> {
    if (!(await this.devices.end(caller.id, id))) throw commonErrors.NOT_FOUND();
  }
}
