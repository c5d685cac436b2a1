import { Injectable } from '@nestjs/common';
import { generateSecret, generateURI, verify } from 'otplib';
import { IsNull, Not } from 'typeorm';
import {
  ClockService,
  Config,
  DatabaseService,
  RateLimitsService,
  SECOND_MS,
  Transactional,
  unguessableCode,
  type RateLimit,
  type SecretBox,
} from '../../../platform';
import { EmailsService } from '../../notifications';
import { SettingsService } from '../../settings';
import { User } from '../../users';
import { accountMails } from '../account/account.notifications';
import { authErrors } from '../auth.errors';
import { DevicesService } from '../sign-in/devices.service';
import { FACTOR_SECRETS } from './factor-secrets';
import { hashSecret } from '../hash-secret';
import { SecondFactor } from './second-factor.entity';
import { SignIn } from '../sign-in/sign-in.entity';

/** For each account. Only someone who knows the password can spend it, so a stranger cannot lock the owner out. */
const CODE_GUESSES: RateLimit = { name: 'code-guesses', attempts: 10, perSeconds: 15 * 60 };
const STEP_SECONDS = 30;
const APP_CODE = /^\d{6}$/;
const RECOVERY_CODES = 10;
/** 120 bits, which is enough for a fast hash to keep it. */
const RECOVERY_CODE_LENGTH = 24;

@Injectable()
export class SecondFactorsService {
  private readonly secrets: SecretBox;

  constructor(
    private readonly database: DatabaseService,
    config: Config,
    private readonly emails: EmailsService,
    private readonly devices: DevicesService,
    private readonly settings: SettingsService,
    private readonly limits: RateLimitsService,
    private readonly clock: ClockService,
  ) {
    this.secrets = FACTOR_SECRETS.boxFor(config);
  }

  findConfirmed(userId: number): Promise<SecondFactor | null> {
    return this.database.tx.findOneBy(SecondFactor, { userId, confirmedAt: Not(IsNull()) });
  }

  async isCompulsoryFor({ role, isAssistant }: User): Promise<boolean> {
    return (role !== 'student' || isAssistant) && (await this.settings.get()).enableTwoFactor;
  }

  async isOwedBy(user: User): Promise<boolean> {
    return (await this.isCompulsoryFor(user)) && !(await this.findConfirmed(user.id));
  }

  /** Gives a new secret and its `otpauth:` address. Nothing changes at sign-in until it is confirmed. */
  @Transactional()
  async begin({ id: userId, email }: User): Promise<{ secret: string; uri: string }> {
    if ((await this.lock(userId))?.confirmedAt) throw authErrors.SECOND_FACTOR_ALREADY_ON();
    const secret = generateSecret();
    await this.database.tx.upsert(SecondFactor, { userId, secret: this.secrets.seal(userId, secret) }, ['userId']);
    return { secret, uri: generateURI({ issuer: (await this.settings.get()).siteName, label: email, secret }) };
  }

  /** Gives the recovery codes, which are never shown again. */
  @Transactional()
  async confirm({ id: signInId, user }: SignIn, code: string): Promise<string[]> {
    const factor = await this.lock(user.id);
    if (!factor) throw authErrors.SECOND_FACTOR_OFF();
    if (factor.confirmedAt) throw authErrors.SECOND_FACTOR_ALREADY_ON();
    await this.spend(factor, code);
    await this.database.tx.update(SecondFactor, { userId: user.id }, { confirmedAt: this.clock.now() });
    await this.devices.endAll(user.id, signInId);
    await this.emails.send(user, accountMails.secondFactorChanged(true));
    return this.renewRecoveryCodes(user.id);
  }

  /** Does nothing for an account that has no second factor. */
  @Transactional()
  async require(userId: number, code: string | undefined): Promise<void> {
    const factor = await this.lock(userId);
    if (!factor?.confirmedAt) return;
    if (code === undefined) throw authErrors.SECOND_FACTOR_REQUIRED();
    await this.spend(factor, code);
  }

  async renewRecoveryCodes(userId: number): Promise<string[]> {
    if (!(await this.findConfirmed(userId))) throw authErrors.SECOND_FACTOR_OFF();
    const codes = Array.from({ length: RECOVERY_CODES }, () => unguessableCode(RECOVERY_CODE_LENGTH).toLowerCase());
    await this.database.tx.update(SecondFactor, { userId }, { recoveryHashes: codes.map(hashSecret) });
    return codes.map((code) => code.replace(/.{4}(?=.)/g, '$&-'));
  }

  /** Ends every sign-in but the one that is kept. */
  @Transactional()
  async remove(user: User, keptSignInId?: number): Promise<void> {
    const factor = await this.lock(user.id);
    await this.database.tx.delete(SecondFactor, { userId: user.id });
    if (!factor?.confirmedAt) return;
    await this.devices.endAll(user.id, keptSignInId);
    await this.emails.send(user, accountMails.secondFactorChanged(false));
  }

  private async lock(userId: number): Promise<SecondFactor | null> {
    await this.database.lock(`second-factor:${userId}`);
    return this.database.tx.findOneBy(SecondFactor, { userId });
  }

  private async spend(factor: SecondFactor, code: string): Promise<void> {
    const { userId, recoveryHashes } = factor;
    const secret = APP_CODE.test(code) ? this.openSecret(factor) : null;
    await this.limits.spend(CODE_GUESSES, userId);
    const step = secret === null ? null : await this.stepOf(secret, factor.lastStep, code);
    const unspent = recoveryHashes.filter((hash) => hash !== hashSecret(code));
    if (step === null && unspent.length === recoveryHashes.length) throw authErrors.WRONG_CODE();
    await this.database.tx.update(
      SecondFactor,
      { userId },
      { lastStep: step ?? factor.lastStep, recoveryHashes: unspent },
    );
    await this.limits.forget(CODE_GUESSES, userId);
  }

  /** Its refusal costs no guess, so that trying the app first leaves room for a recovery code. */
  private openSecret({ userId, secret: stored }: SecondFactor): string {
    const secret = this.secrets.open(userId, stored);
    if (secret === null) throw authErrors.AUTHENTICATOR_UNREADABLE();
    return secret;
  }

  /** One step either way is allowed, for a phone whose clock is a little off. */
  private async stepOf(secret: string, lastStep: number, token: string): Promise<number | null> {
    const epoch = Math.floor(this.clock.now().getTime() / SECOND_MS);
    const result = await verify({ secret, token, epoch, epochTolerance: STEP_SECONDS });
    if (!result.valid) return null;
    const step = Math.floor(epoch / STEP_SECONDS) + result.delta;
    return step > lastStep ? step : null;
  }
}
