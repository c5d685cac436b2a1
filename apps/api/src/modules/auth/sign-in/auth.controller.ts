import { Body, Controller, Get, Post, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import {
  Access,
  Config,
  languageOf,
  OpenDuringMaintenance,
  RateLimitsService,
  Returns,
  ReturnsNothing,
  ReturnsRedirect,
  type RateLimit,
} from '../../../platform';
import { AccountsService } from '../account/accounts.service';
import { LoginRequest, RegisterRequest } from '../auth.requests';
import { CurrentUserResponse, presentCurrentUser } from '../auth.responses';
import { OpenBeforeEnrolment } from '../second-factor/before-enrolment';
import { networkOf } from './network-of';
import { returnPath } from './return-path';
import { SecondFactorsService } from '../second-factor/second-factors.service';
import { requireSignIn, SignInsService } from './sign-ins.service';

/** For each address: room for a class of 200 to try three times in a minute. */
const SIGN_INS: RateLimit = { name: 'sign-ins', attempts: 600, perSeconds: 60 };
const REGISTRATIONS: RateLimit = { name: 'registrations', attempts: 600, perSeconds: 5 * 60 };

@Controller()
export class AuthController {
  constructor(
    private readonly accounts: AccountsService,
    private readonly signIns: SignInsService,
    private readonly secondFactors: SecondFactorsService,
    private readonly limits: RateLimitsService,
    private readonly config: Config,
  ) {}

  @Post('auth/register')
  @Access('anyone')
  @Returns(CurrentUserResponse, 201)
  async register(@Body() body: RegisterRequest, @Req() request: Request): Promise<CurrentUserResponse> {
    await this.limits.spend(REGISTRATIONS, networkOf(request));
    const user = await this.accounts.register(body, languageOf(request));
    await this.signIns.start(request, user);
    return presentCurrentUser(user, this.config, request);
  }

  @Post('auth/login')
  @Access('anyone')
  @Returns(CurrentUserResponse)
  async login(
    @Body() { code }: LoginRequest,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<CurrentUserResponse> {
    await this.limits.spend(SIGN_INS, networkOf(request));
    const user = await this.signIns.checkPassword(request, response);
    await this.secondFactors.require(user.id, code);
    await this.signIns.start(request, user);
    return presentCurrentUser(user, this.config, request);
  }

  @Get('auth/user')
  @Access('signed-in')
  @OpenBeforeEnrolment()
  @Returns(CurrentUserResponse)
  getCurrentUser(@Req() request: Request): CurrentUserResponse {
    return presentCurrentUser(requireSignIn(request).user, this.config, request);
  }

  @Get('auth/presence')
  @Access('signed-in')
  @OpenBeforeEnrolment()
  @OpenDuringMaintenance()
  @ReturnsNothing()
  reportPresence(): void {
    // The access guard has done it all: it extends the sign-in of someone who is there, and refuses one that has lapsed.
  }

  @Get('login')
  @Access('anyone')
  @ReturnsRedirect()
  goToSignIn(@Req() request: Request, @Res() response: Response): void {
    const next = returnPath(request);
    response.redirect(next ? `/auth?next=${encodeURIComponent(next)}` : '/auth');
  }

  @Get('logout')
  @Access('anyone')
  @ReturnsRedirect()
  async logout(@Req() request: Request, @Res() response: Response): Promise<void> {
    // It is a plain link, so another site could otherwise sign people out.
    if (request.get('sec-fetch-site') !== 'cross-site') await this.signIns.end(request, response);
    response.redirect('/');
  }
}
