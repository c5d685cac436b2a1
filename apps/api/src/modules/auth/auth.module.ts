import { Module, type MiddlewareConsumer, type NestModule } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AuditModule } from '../audit';
import { NotificationsModule } from '../notifications';
import { SettingsModule } from '../settings';
import { UsersModule } from '../users';
import { AccessGuard } from './access.guard';
import { AccountTokens } from './account-tokens.service';
import { AccountController } from './account.controller';
import { AccountsService } from './accounts.service';
import { AuthController } from './auth.controller';
import { Devices } from './devices.service';
import { PasswordChanges } from './password-changes.service';
import { PasswordStrategy } from './password.strategy';
import { RecoveryController } from './recovery.controller';
import { SessionMiddleware } from './session.middleware';
import { SignIns } from './sign-ins.service';
import { Verification } from './verification.service';

@Module({
  imports: [NotificationsModule, UsersModule, SettingsModule, AuditModule],
  controllers: [AuthController, AccountController, RecoveryController],
  providers: [
    AccountsService,
    AccountTokens,
    Verification,
    PasswordChanges,
    Devices,
    SignIns,
    PasswordStrategy,
    { provide: APP_GUARD, useClass: AccessGuard },
  ],
  exports: [AccountsService],
})
export class AuthModule implements NestModule {
  constructor(private readonly signIns: SignIns) {}

  configure(consumer: MiddlewareConsumer): void {
    consumer.apply(SessionMiddleware, this.signIns.restore()).forRoutes('{*path}');
  }
}
