import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

const WORKSPACE = join(__dirname, '../..');

/** The rules that the project's real configuration breaks when `file` holds `source`. */
function brokenRules(file, source) {
  const args = ['node_modules/eslint/bin/eslint.js', '--stdin', '--stdin-filename', file, '--format', 'json'];
  try {
    execFileSync(process.execPath, args, { cwd: WORKSPACE, input: source });
    return [];
  } catch ({ stdout }) {
    return JSON.parse(stdout)[0].messages.map(({ ruleId, line }) => `${line} ${ruleId}`);
  }
}

const imports = (...paths) => paths.map((path) => `import '${path}';\n`).join('');

it('an API module imports only lower modules, through their index, and never a repository', () => {
  const source = imports('../users', '../payments', '../users/user.entity', '../../platform/jobs', '@nestjs/typeorm');
  expect(brokenRules('apps/api/src/modules/courses/titles.ts', source)).toEqual([
    '2 borders/api-modules',
    '3 borders/api-modules',
    '4 borders/api-modules',
    '5 no-restricted-imports',
  ]);
});

it('no module decides access from the entitlements’ or the enrolments’ table', () => {
  const source = `import type { DatabaseService } from '../../platform';
    import { Entitlement } from '../access';
    export const queries = ({ kysely, tx }: DatabaseService): unknown[] => [
      kysely.selectFrom('entitlements'),
      kysely.selectFrom('users').innerJoin('enrollments as owned', 'owned.userId', 'users.id'),
      tx.find(Entitlement),
      kysely.selectFrom('siteHours').select('enrollments'),
    ];`;
  expect(brokenRules('apps/api/src/modules/reviews/reviews.errors.ts', source)).toEqual(
    [4, 5, 6].map((line) => `${line} borders/private-tables`),
  );
});

it('the API has no query whose names escape the type check', () => {
  const source = `import { sql } from 'kysely';
    import type { ColumnsOf, DatabaseService } from '../../platform';
    export const queries = (database: DatabaseService, eb: ColumnsOf<'reviews'>): unknown[] => [
      sql\`round(rating)\`,
      sql.ref('rating'),
      database.tx.createQueryBuilder(),
      database.driverQuery('SELECT 1'),
      database.tx.query('SELECT 1'),
      sql\`round(\${eb.ref('rating')})::int IS NOT NULL\`,
    ];`;
  expect(brokenRules('apps/api/src/modules/reviews/reviews.errors.ts', source)).toEqual([
    '4 borders/typed-sql',
    '5 borders/typed-sql',
    '6 no-restricted-properties',
    '7 no-restricted-properties',
    '8 no-restricted-syntax',
  ]);
});

it('a service is named after its file, which holds no request or response class', () => {
  const source = `import { Injectable } from '@nestjs/common';
    import { Output } from '../../platform';
    @Injectable() export class ReviewsService {}
    @Injectable() export class Reviews {}
    export class Stars { @Output() count!: number; }`;
  expect(brokenRules('apps/api/src/modules/reviews/reviews.service.ts', source)).toEqual([
    '4 borders/api-names',
    '5 borders/api-names',
  ]);
});

it('a feature imports neither another feature, its app’s shell nor another app', () => {
  const source = imports('./price', '../trial/text', '../../app/routes', '../../../../admin-console/src/app/routes');
  expect(brokenRules('apps/storefront/src/features/catalogue/text.ts', source)).toEqual(
    expect.arrayContaining(['2 borders/features', '3 borders/features', '4 @nx/enforce-module-boundaries']),
  );
});

it('the interface kit knows no endpoint', () => {
  expect(brokenRules('libs/ui-rtl/src/locale/mirrored.ts', imports('@mirqat/domain', '@mirqat/api-client'))).toEqual([
    '2 @nx/enforce-module-boundaries',
  ]);
});

it('a screen cannot drop the failure of a mutation', () => {
  const source = `import { useRemoveAvatarMutation } from '@mirqat/api-client';
    export function useRemoval(show: (error: unknown) => void): () => Promise<unknown> {
      const [[remove], [other]] = [useRemoveAvatarMutation(), useRemoveAvatarMutation()];
      return async () => {
        void remove();
        await remove();
        void remove().unwrap().then(show);
        const { data } = await other();
        void remove().unwrap().catch(show);
        const { error } = await remove();
        return [data, error, await remove().unwrap()];
      };
    }`;
  expect(brokenRules('libs/app-shell/src/user/use-saved-look.ts', source)).toEqual(
    [5, 6, 7, 8].map((line) => `${line} borders/mutation-failures`),
  );
});
