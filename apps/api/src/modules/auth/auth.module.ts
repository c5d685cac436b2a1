import { Module, type MiddlewareConsumer, type NestModule } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AuditModule } from '../audit';
import { FileUsesService, MediaModule } from '../media';
import { NotificationsModule } from '../notifications';
import { SettingsModule } from '../settings';
import { PersonalDataService, UsersModule } from '../users';
import { AccessGuard } from './access.guard';
import { AccountAdministrationService } from './account/account-administration.service';
import { AccountDeletionService } from './account/account-deletion.service';
import { AccountTokensService } from './account/account-tokens.service';
import { AccountController } from './account/account.controller';
import { AccountsService } from './account/accounts.service';
import { ActiveDaysService } from './sign-in/active-days.service';
import { AuthController } from './sign-in/auth.controller';
import { AvatarsService } from './account/avatars.service';
import { DevicesService } from './sign-in/devices.service';
import { FactorSecretsService } from './second-factor/factor-secrets.service';
import { IdentityCheckService } from './identity-check.service';
import { InvitationsService } from './account/invitations.service';
import { PasswordChangesService } from './passwords/password-changes.service';
import { PasswordStrategy } from './sign-in/password.strategy';
import { PrivacyController } from './account/privacy.controller';
import { RecoveryController } from './passwords/recovery.controller';
import { SecondFactorController } from './second-factor/second-factor.controller';
import { SecondFactorsService } from './second-factor/second-factors.service';
import { SessionMiddleware } from './sign-in/session.middleware';
import { SignInsService } from './sign-in/sign-ins.service';
import { EmailVerificationService } from './account/email-verification.service';

@Module({
  imports: [MediaModule, NotificationsModule, UsersModule, SettingsModule, AuditModule],
  controllers: [AuthController, AccountController, RecoveryController, SecondFactorController, PrivacyController],
  providers: [
    AccountsService,
    AccountTokensService,
    EmailVerificationService,
    PasswordChangesService,
    IdentityCheckService,
    SecondFactorsService,
    FactorSecretsService,
    AvatarsService,
    AccountDeletionService,
    AccountAdministrationService,
    InvitationsService,
    ActiveDaysService,
    DevicesService,
    SignInsService,
    PasswordStrategy,
    { provide: APP_GUARD, useClass: AccessGuard },
  ],
  exports: [
    AccountsService,
    AccountAdministrationService,
    AccountDeletionService,
    InvitationsService,
    IdentityCheckService,
    EmailVerificationService,
    DevicesService,
  ],
})
export class AuthModule implements NestModule {
  constructor(personalData: PersonalDataService, fileUses: FileUsesService) {
    personalData.register(
      {
        key: 'sign_ins.user_id',
        exported: 'browser, system, address, created_at, last_seen_at, expires_at',
        erase: 'delete',
      },
      { key: 'account_tokens.user_id', exported: 'purpose, email, expires_at', erase: 'delete' },
      { key: 'second_factors.user_id', exported: 'confirmed_at', erase: 'delete' },
      // The audit log sits below the register, so it cannot enter itself.
      {
        key: 'audit_entries.actor_id',
        exported: 'action, subject_type, subject_id, details, created_at',
        erase: 'keep',
      },
      {
        key: 'audit_entries.subject_id',
        name: 'account_history',
        where: `subject_type = 'user' AND subject_id = $1`,
        exported: 'action, details, created_at',
        erase: 'keep',
      },
      { key: 'file_uses.subject_id', exported: null, erase: (userId) => fileUses.release('avatar', [userId]) },
    );
  }

  configure(consumer: MiddlewareConsumer): void {
    consumer.apply(SessionMiddleware).forRoutes('{*path}');
  }
}
