import { Module, type MiddlewareConsumer, type NestModule } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AuditModule } from '../audit';
import { SettingsModule } from '../settings';
import { UsersModule } from '../users';
import { AccessGuard } from './access.guard';
import { AccountsService } from './accounts.service';
import { AuthController } from './auth.controller';
import { PasswordStrategy } from './password.strategy';
import { SessionMiddleware } from './session.middleware';
import { SignIns } from './sign-ins.service';

@Module({
  imports: [UsersModule, SettingsModule, AuditModule],
  controllers: [AuthController],
  providers: [AccountsService, SignIns, PasswordStrategy, { provide: APP_GUARD, useClass: AccessGuard }],
  exports: [AccountsService],
})
export class AuthModule implements NestModule {
  constructor(private readonly signIns: SignIns) {}

  configure(consumer: MiddlewareConsumer): void {
    consumer.apply(SessionMiddleware, this.signIns.restore()).forRoutes('{*path}');
  }
}
