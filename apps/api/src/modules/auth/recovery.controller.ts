import { Body, Controller, Post, Req } from '@nestjs/common';
import type { Request } from 'express';
import { Access, RateLimits, ReturnsNothing, type RateLimit } from '../../platform';
import { ForgotPasswordRequest, ResetPasswordRequest, VerifyEmailRequest } from './account.requests';
import { networkOf } from './network-of';
import { PasswordChanges } from './password-changes.service';
import { Verification } from './verification.service';

/** For each address, across the two routes that cost a mail or a hash. */
const RECOVERY_REQUESTS: RateLimit = { name: 'recovery-requests', attempts: 600, perSeconds: 15 * 60 };

/** The routes behind mailed links. They need no sign-in, since mail is often opened on another device. */
@Controller('auth')
export class RecoveryController {
  constructor(
    private readonly passwords: PasswordChanges,
    private readonly verification: Verification,
    private readonly limits: RateLimits,
  ) {}

  @Post('forgot-password')
  @Access('anyone')
  @ReturnsNothing()
  async requestPasswordReset(@Body() { email }: ForgotPasswordRequest, @Req() request: Request): Promise<void> {
    await this.limits.spend(RECOVERY_REQUESTS, networkOf(request));
    await this.passwords.requestReset(email, request.appName);
  }

  @Post('reset-password')
  @Access('anyone')
  @ReturnsNothing()
  async resetPassword(@Body() { token, newPassword }: ResetPasswordRequest, @Req() request: Request): Promise<void> {
    await this.limits.spend(RECOVERY_REQUESTS, networkOf(request));
    await this.passwords.reset(token, newPassword);
  }

  @Post('verify-email')
  @Access('anyone')
  @ReturnsNothing()
  verifyEmail(@Body() { token }: VerifyEmailRequest): Promise<void> {
    return this.verification.confirm(token);
  }
}
