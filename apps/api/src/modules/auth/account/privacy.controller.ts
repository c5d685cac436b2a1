import { Body, Controller, Get, Post, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import {
  Access,
  Caller,
  RateLimitsService,
  ReturnsFile,
  ReturnsNothing,
  type Actor,
  type RateLimit,
} from '../../../platform';
import { PersonalDataService } from '../../users';
import { AccountDeletionService } from './account-deletion.service';
import { ProveIdentityRequest } from './account.requests';
import { IdentityCheckService } from '../identity-check.service';
import { requireSignIn, SignInsService } from '../sign-in/sign-ins.service';

const EXPORTS: RateLimit = { name: 'data-exports', attempts: 10, perSeconds: 60 * 60 };

@Controller('user')
export class PrivacyController {
  constructor(
    private readonly personalData: PersonalDataService,
    private readonly deletion: AccountDeletionService,
    private readonly identity: IdentityCheckService,
    private readonly signIns: SignInsService,
    private readonly limits: RateLimitsService,
  ) {}

  @Get('export')
  @Access('signed-in')
  @ReturnsFile()
  async exportMyData(@Caller() caller: Actor, @Res() response: Response): Promise<void> {
    await this.limits.spend(EXPORTS, caller.id);
    const tables = await this.personalData.export(caller.id);
    response.attachment('my-data.json').send(JSON.stringify(tables, null, 2));
  }

  @Post('delete')
  @Access('signed-in')
  @ReturnsNothing()
  async deleteMyAccount(
    @Caller() caller: Actor,
    @Body() body: ProveIdentityRequest,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<void> {
    await this.identity.requireBoth(requireSignIn(request).user, body);
    await this.deletion.delete(caller, caller.id);
    await this.signIns.end(request, response);
  }
}
