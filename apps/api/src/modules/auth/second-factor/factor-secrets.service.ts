import { Injectable, Logger } from '@nestjs/common';
import { Like, Not } from 'typeorm';
import { Config, countRows, DatabaseService, type Queries } from '../../../platform';
import { SecondFactor } from './second-factor.entity';
import { SecretBox } from './secret-box';

/** What the operator must be told of authenticators that the configured secrets cannot open. Null when there are none. */
export async function describeUnreadableFactors(config: Config, kysely: Queries): Promise<string | null> {
  const count = await countRows(
    kysely
      .selectFrom('secondFactors')
      .where('confirmedAt', 'is not', null)
      .where((eb) =>
        eb.and(new SecretBox(config).knownPrefixes.map((prefix) => eb('secret', 'not like', `${prefix}%`))),
      ),
  );
  if (count === 0) return null;
  return (
    `Authenticators that were paired under another SESSION_SECRET: ${count}. ` +
    'Give that secret as PREVIOUS_SESSION_SECRET; until then their owners need a recovery code, or an admin’s reset'
  );
}

/** Keeps every authenticator's secret under the present key. */
@Injectable()
export class FactorSecretsService extends SecretBox {
  private readonly logger = new Logger(FactorSecretsService.name);

  constructor(
    private readonly config: Config,
    private readonly database: DatabaseService,
  ) {
    super(config);
  }

  /**
   * Seals again what is under the previous key. Only a serving API calls it: an operator's command may be running
   * with a secret that the site will never have.
   */
  async sealAll(): Promise<void> {
    const stale = await this.database.tx.findBy(SecondFactor, { secret: Not(Like(`${this.prefix}%`)) });
    for (const { userId, secret: stored } of stale) {
      const secret = this.open(userId, stored);
      if (secret === null) continue;
      // Its owner may have paired again since it was read.
      await this.database.tx.update(SecondFactor, { userId, secret: stored }, { secret: this.seal(userId, secret) });
    }
    const problem = await describeUnreadableFactors(this.config, this.database.kysely);
    if (problem) this.logger.error(problem);
  }
}
