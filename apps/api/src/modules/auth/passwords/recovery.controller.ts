import { Body, Controller, Post, Req } from '@nestjs/common';
import type { Request } from 'express';
import { Access, RateLimitsService, ReturnsNothing, type RateLimit } from '../../../platform';
import { ForgotPasswordRequest, ResetPasswordRequest, VerifyEmailRequest } from '../account/account.requests';
import { networkOf } from '../sign-in/network-of';
import { PasswordChangesService } from './password-changes.service';
import { EmailVerificationService } from '../account/email-verification.service';

/** For each address, across the two routes that cost a mail or a hash. */
const RECOVERY_REQUESTS: RateLimit = { name: 'recovery-requests', attempts: 600, perSeconds: 15 * 60 };

/** The routes behind mailed links. They need no sign-in, since mail is often opened on another device. */
@Controller('auth')
export class RecoveryController {
  constructor(
    private readonly passwords: PasswordChangesService,
    private readonly verification: EmailVerificationService,
    private readonly limits: RateLimitsService,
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
