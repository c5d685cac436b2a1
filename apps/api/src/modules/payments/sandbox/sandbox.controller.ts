import { booleanRule, definePhrases, toDecimal } from '@mirqat/domain';
import { Body, Controller, Get, Post } from '@nestjs/common';
import { Access, Input, Output, Returns, UuidParam } from '../../../platform';
import { paymentErrors } from '../payments.errors';
import type { SandboxPayment } from './sandbox-payment.entity';
import { SandboxGateway } from './sandbox.gateway';

const labels = definePhrases('sandbox', { approve: { ar: 'الموافقة', en: 'Approval' } });

class AnswerChallengeRequest {
  @Input({ label: labels.approve, rule: booleanRule }) approve!: boolean;
}

class SandboxChallengeResponse {
  @Output() isPending!: boolean;
  @Output() amount!: number;
  @Output() cardLastFour!: string;
  @Output() returnUrl!: string;
}

function presentChallenge(payment: SandboxPayment | null): SandboxChallengeResponse {
  if (!payment) throw paymentErrors.ORDER_NOT_FOUND();
  const { status, amount, cardLastFour, returnUrl } = payment;
  return { isPending: status === 'pending', amount: toDecimal(amount), cardLastFour, returnUrl };
}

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
