import { Module, type MiddlewareConsumer, type NestModule } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import type { RequestHandler } from 'express';
import passport from 'passport';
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
  configure(consumer: MiddlewareConsumer): void {
    consumer.apply(SessionMiddleware, passport.session() as RequestHandler).forRoutes('{*path}');
  }
}
