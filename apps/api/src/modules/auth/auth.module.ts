import { Module, type MiddlewareConsumer, type NestModule } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AuditModule } from '../audit';
import { FileUses, MediaModule } from '../media';
import { NotificationsModule } from '../notifications';
import { SettingsModule } from '../settings';
import { PersonalData, UsersModule } from '../users';
import { AccessGuard } from './access.guard';
import { AccountAdministration } from './account-administration.service';
import { AccountDeletion } from './account-deletion.service';
import { AccountTokens } from './account-tokens.service';
import { AccountController } from './account.controller';
import { AccountsService } from './accounts.service';
import { ActiveDays } from './active-days.service';
import { AuthController } from './auth.controller';
import { Avatars } from './avatars.service';
import { Devices } from './devices.service';
import { FactorSecrets } from './factor-secrets.service';
import { IdentityCheck } from './identity-check.service';
import { Invitations } from './invitations.service';
import { PasswordChanges } from './password-changes.service';
import { PasswordStrategy } from './password.strategy';
import { PrivacyController } from './privacy.controller';
import { RecoveryController } from './recovery.controller';
import { SecondFactorController } from './second-factor.controller';
import { SecondFactors } from './second-factors.service';
import { SessionMiddleware } from './session.middleware';
import { SignIns } from './sign-ins.service';
import { Verification } from './verification.service';

@Module({
  imports: [MediaModule, NotificationsModule, UsersModule, SettingsModule, AuditModule],
  controllers: [AuthController, AccountController, RecoveryController, SecondFactorController, PrivacyController],
  providers: [
    AccountsService,
    AccountTokens,
    Verification,
    PasswordChanges,
    IdentityCheck,
    SecondFactors,
    FactorSecrets,
    Avatars,
    AccountDeletion,
    AccountAdministration,
    Invitations,
    ActiveDays,
    Devices,
    SignIns,
    PasswordStrategy,
    { provide: APP_GUARD, useClass: AccessGuard },
  ],
  exports: [AccountsService, AccountAdministration, AccountDeletion, Invitations, IdentityCheck, Verification, Devices],
})
export class AuthModule implements NestModule {
  constructor(personalData: PersonalData, fileUses: FileUses) {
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
