import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Migrations only go forward: the way back is a backup, which also restores the data that a `down` would drop. */
export abstract class ForwardMigration implements MigrationInterface {
  abstract readonly sql: string;

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(this.sql);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Migrations cannot be reverted; restore a backup instead.'));
  }
}
