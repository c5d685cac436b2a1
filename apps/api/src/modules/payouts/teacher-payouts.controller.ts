import { billingFields, ibanField, type MinorUnits } from '@mirqat/domain';
import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import {
  Access,
  Caller,
  Input,
  PageQuery,
  Returns,
  ReturnsCreated,
  ReturnsPage,
  type Actor,
  type Page,
} from '../../platform';
import { IdentityCheckService, ProveIdentityRequest, EmailVerificationService } from '../auth';
import {
  BalanceResponse,
  BalancesService,
  PayoutListQuery,
  PayoutResponse,
  PayoutsService,
  presentPayout,
} from '../ledger';
import { StatementLineResponse, StatementsService } from '../payments';
import { UsersService } from '../users';

class SetBankAccountRequest extends ProveIdentityRequest {
  @Input(ibanField) iban!: string;
  @Input(billingFields.accountHolder) holderName!: string;
}

class RequestPayoutRequest {
  @Input(billingFields.amount, 'optional') amount?: MinorUnits;
}

@Controller('teacher')
export class TeacherPayoutsController {
  constructor(
    private readonly payouts: PayoutsService,
    private readonly balances: BalancesService,
    private readonly statements: StatementsService,
    private readonly identity: IdentityCheckService,
    private readonly verification: EmailVerificationService,
    private readonly users: UsersService,
  ) {}

  @Get('balance')
  @Access('teacher')
  @Returns(BalanceResponse)
  getBalance(@Caller() teacher: Actor): Promise<BalanceResponse> {
    return this.balances.of(teacher.id);
  }

  @Get('statement')
  @Access('teacher')
  @ReturnsPage(StatementLineResponse)
  listStatementLines(@Caller() teacher: Actor, @Query() query: PageQuery): Promise<Page<StatementLineResponse>> {
    return this.statements.of(teacher.id, query);
  }

  @Put('bank-account')
  @Access('teacher')
  @Returns(BalanceResponse)
  async setBankAccount(@Caller() teacher: Actor, @Body() body: SetBankAccountRequest): Promise<BalanceResponse> {
    await this.identity.requireBoth(await this.users.get(teacher.id), body);
    await this.payouts.setBankAccount(teacher, body);
    return this.balances.of(teacher.id);
  }

  @Get('payouts')
  @Access('teacher')
  @ReturnsPage(PayoutResponse)
  async listMyPayouts(@Caller() teacher: Actor, @Query() query: PayoutListQuery): Promise<Page<PayoutResponse>> {
    return (await this.payouts.list(query, teacher.id)).map(presentPayout);
  }

  @Post('payouts')
  @Access('teacher')
  @ReturnsCreated(PayoutResponse)
  async requestPayout(@Caller() teacher: Actor, @Body() { amount }: RequestPayoutRequest): Promise<PayoutResponse> {
    await this.verification.requireVerified(teacher.id);
    return presentPayout(await this.payouts.request(teacher, amount));
  }
}
