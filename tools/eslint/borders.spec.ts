import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

const linter = fork(join(__dirname, 'lint-on-message.mjs'), { cwd: join(__dirname, '../..') });

afterAll(() => linter.kill());

/** The rules that the project's real configuration breaks when `file` holds `source`. */
async function brokenRules(file, source) {
  linter.send({ file, source });
  const [messages] = await once(linter, 'message');
  return messages.map(({ ruleId, line }) => `${line} ${ruleId}`);
}

const imports = (...paths) => paths.map((path) => `import '${path}';\n`).join('');

it('an API module imports only lower modules, through their index, and never a repository', async () => {
  const source = imports('../users', '../payments', '../users/user.entity', '../../platform/jobs', '@nestjs/typeorm');
  expect(await brokenRules('apps/api/src/modules/courses/titles.ts', source)).toEqual([
    '2 borders/api-modules',
    '3 borders/api-modules',
    '4 borders/api-modules',
    '5 no-restricted-imports',
  ]);
});

it('no module decides access from the entitlements’ or the enrolments’ table', async () => {
  const source = `import type { DatabaseService } from '../../platform';
    import { Entitlement } from '../access';
    export const queries = ({ kysely, tx }: DatabaseService): unknown[] => [
      kysely.selectFrom('entitlements'),
      kysely.selectFrom('users').innerJoin('enrollments as owned', 'owned.userId', 'users.id'),
      tx.find(Entitlement),
      kysely.selectFrom('siteHours').select('enrollments'),
    ];`;
  expect(await brokenRules('apps/api/src/modules/reviews/reviews.errors.ts', source)).toEqual(
    [4, 5, 6].map((line) => `${line} borders/private-tables`),
  );
});

it('the API has no query whose names escape the type check', async () => {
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
  expect(await brokenRules('apps/api/src/modules/reviews/reviews.errors.ts', source)).toEqual([
    '4 borders/typed-sql',
    '5 borders/typed-sql',
    '6 no-restricted-properties',
    '7 no-restricted-properties',
    '8 no-restricted-syntax',
  ]);
});

it('a service is named after its file, which holds no request or response class', async () => {
  const source = `import { Injectable } from '@nestjs/common';
    import { Output } from '../../platform';
    @Injectable() export class ReviewsService {}
    @Injectable() export class Reviews {}
    export class Stars { @Output() count!: number; }`;
  expect(await brokenRules('apps/api/src/modules/reviews/reviews.service.ts', source)).toEqual([
    '4 borders/api-names',
    '5 borders/api-names',
  ]);
});

it('a feature imports neither another feature, its app’s shell nor another app', async () => {
  const source = imports('./price', '../trial/text', '../../app/routes', '../../../../admin-console/src/app/routes');
  expect(await brokenRules('apps/storefront/src/features/catalogue/text.ts', source)).toEqual(
    expect.arrayContaining(['2 borders/features', '3 borders/features', '4 @nx/enforce-module-boundaries']),
  );
});

it('the interface kit knows no endpoint', async () => {
  expect(
    await brokenRules('libs/ui-rtl/src/locale/mirrored.ts', imports('@mirqat/domain', '@mirqat/api-client')),
  ).toEqual(['2 @nx/enforce-module-boundaries']);
});

it('a screen cannot drop the failure of a mutation', async () => {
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
  expect(await brokenRules('libs/app-shell/src/user/use-saved-look.ts', source)).toEqual(
    [5, 6, 7, 8].map((line) => `${line} borders/mutation-failures`),
  );
});
