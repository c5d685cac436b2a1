import { Body, Controller, Get, Post, Req } from '@nestjs/common';
import type { Request } from 'express';
import { toString as drawQrCode } from 'qrcode';
import { Access, Caller, Returns, ReturnsNothing, type Actor } from '../../../platform';
import { ConfirmCodeRequest, ProveIdentityRequest } from '../account/account.requests';
import { authErrors } from '../auth.errors';
import { OpenBeforeEnrolment } from './before-enrolment';
import { IdentityCheckService } from '../identity-check.service';
import { PairingResponse, RecoveryCodesResponse, SecondFactorResponse } from './second-factor.responses';
import { SecondFactorsService } from './second-factors.service';
import { requireSignIn } from '../sign-in/sign-ins.service';

@Controller('user/second-factor')
export class SecondFactorController {
  constructor(
    private readonly factors: SecondFactorsService,
    private readonly identity: IdentityCheckService,
  ) {}

  @Get()
  @Access('signed-in')
  @OpenBeforeEnrolment()
  @Returns(SecondFactorResponse)
  async getSecondFactor(@Caller() caller: Actor): Promise<SecondFactorResponse> {
    const factor = await this.factors.findConfirmed(caller.id);
    return { isOn: factor !== null, recoveryCodesLeft: factor?.recoveryHashes.length ?? 0 };
  }

  @Post()
  @Access('signed-in')
  @OpenBeforeEnrolment()
  @Returns(PairingResponse)
  async beginSecondFactor(@Body() body: ProveIdentityRequest, @Req() request: Request): Promise<PairingResponse> {
    const { user } = requireSignIn(request);
    await this.identity.requirePassword(user, body.currentPassword);
    const pairing = await this.factors.begin(user);
    const svg = await drawQrCode(pairing.uri, { type: 'svg', margin: 2 });
    return { ...pairing, qrImage: `data:image/svg+xml,${encodeURIComponent(svg)}` };
  }

  @Post('confirm')
  @Access('signed-in')
  @OpenBeforeEnrolment()
  @Returns(RecoveryCodesResponse)
  async confirmSecondFactor(
    @Body() { code }: ConfirmCodeRequest,
    @Req() request: Request,
  ): Promise<RecoveryCodesResponse> {
    return { recoveryCodes: await this.factors.confirm(requireSignIn(request), code) };
  }

  @Post('recovery-codes')
  @Access('signed-in')
  @Returns(RecoveryCodesResponse)
  async renewRecoveryCodes(
    @Body() body: ProveIdentityRequest,
    @Req() request: Request,
  ): Promise<RecoveryCodesResponse> {
    const { user } = requireSignIn(request);
    await this.identity.requireBoth(user, body);
    return { recoveryCodes: await this.factors.renewRecoveryCodes(user.id) };
  }

  @Post('remove')
  @Access('signed-in')
  @ReturnsNothing()
  async removeSecondFactor(@Body() body: ProveIdentityRequest, @Req() request: Request): Promise<void> {
    const { id: signInId, user } = requireSignIn(request);
    if (await this.factors.isCompulsoryFor(user)) throw authErrors.SECOND_FACTOR_COMPULSORY();
    await this.identity.requireBoth(user, body);
    await this.factors.remove(user, signInId);
  }
}
