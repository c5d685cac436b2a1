import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import { Access, Caller, Returns, ReturnsCreated, ReturnsPage, type Actor, type Page } from '../../platform';
import { EmailVerificationService, IdentityCheckService } from '../auth';
import { UsersService } from '../users';
import { BalancesService } from './balances.service';
import { PayoutListQuery, RequestPayoutRequest, SetBankAccountRequest } from './payouts.requests';
import { BalanceResponse, PayoutResponse, presentPayout } from './payouts.responses';
import { PayoutsService } from './payouts.service';

@Controller('teacher')
export class TeacherPayoutsController {
  constructor(
    private readonly payouts: PayoutsService,
    private readonly balances: BalancesService,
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
