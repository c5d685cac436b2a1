import { Injectable, Logger } from '@nestjs/common';
import { Config, DatabaseService } from '../../../platform';
import { SecretBox } from './secret-box';

type Query = (sql: string, values: unknown[]) => Promise<{ count: number }[]>;

/** What the operator must be told of authenticators that the configured secrets cannot open. Null when there are none. */
export async function describeUnreadableFactors(config: Config, query: Query): Promise<string | null> {
  const [found] = await query(
    `SELECT count(*)::int AS count FROM second_factors
     WHERE confirmed_at IS NOT NULL AND secret LIKE '%.%' AND NOT secret ^@ ANY($1)`,
    [new SecretBox(config).knownPrefixes],
  );
  if (!found?.count) return null;
  return (
    `Authenticators that were paired under another SESSION_SECRET: ${found.count}. ` +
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
   * Seals what is plain, or under the previous key. Only a serving API calls it: an operator's command may be running
   * with a secret that the site will never have.
   */
  async sealAll(): Promise<void> {
    const stale = await this.database.rows<{ userId: number; stored: string }>(
      'SELECT user_id AS "userId", secret AS stored FROM second_factors WHERE NOT secret ^@ $1',
      [this.prefix],
    );
    for (const { userId, stored } of stale) {
      const secret = this.open(userId, stored);
      if (secret === null) continue;
      // Its owner may have paired again since it was read.
      await this.database.rows('UPDATE second_factors SET secret = $3 WHERE user_id = $1 AND secret = $2', [
        userId,
        stored,
        this.seal(userId, secret),
      ]);
    }
    const problem = await describeUnreadableFactors(this.config, (sql, values) => this.database.rows(sql, values));
    if (problem) this.logger.error(problem);
  }
}
