import { Body, Controller, Get, Post } from '@nestjs/common';
import { Access, Returns, UuidParam } from '../../../platform';
import { SandboxGateway } from './sandbox.gateway';
import { AnswerChallengeRequest } from './sandbox.requests';
import { presentChallenge, SandboxChallengeResponse } from './sandbox.responses';

/** The bank's side of 3-D Secure. As at a bank, knowing the payment's random id is the only credential. */
@Controller('payments/sandbox/:id')
export class SandboxController {
  constructor(private readonly sandbox: SandboxGateway) {}

  @Get()
  @Access('anyone')
  @Returns(SandboxChallengeResponse)
  async getSandboxChallenge(@UuidParam() id: string): Promise<SandboxChallengeResponse> {
    return presentChallenge(await this.sandbox.current(id));
  }

  @Post()
  @Access('anyone')
  @Returns(SandboxChallengeResponse)
  async answerSandboxChallenge(
    @UuidParam() id: string,
    @Body() { approve }: AnswerChallengeRequest,
  ): Promise<SandboxChallengeResponse> {
    return presentChallenge(await this.sandbox.answerChallenge(id, approve));
  }
}
