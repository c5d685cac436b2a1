import 'reflect-metadata';
import { remarkSyntax } from '@mirqat/domain/rich-text';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { dollarEscaper } from '../../src/migrations/1798900100001-literal-dollars';
import { connect } from '../../src/platform/database/connection';
import { migrate } from '../../src/platform/database/migrate';
import { schema } from '../../src/schema';
import { ownedDatabase, useScratch } from '../support/backups';

const LAST_RELEASED_MIGRATION = 1798280000000;

const newPath = useScratch();

const reader = (plugins) => (text) =>
  JSON.stringify(unified().use(remarkParse).use(plugins).parse(text), (key, value) =>
    key === 'position' ? undefined : value,
  );

it.each([
  ['اكتب $HOME/$USER هنا', 'اكتب \\$HOME/$USER هنا'],
  ['$$\r\nx\r\n$$', '\\$\\$\r\nx\r\n\\$\\$'],
  ['> - $$', '> - \\$\\$'],
  ['$a $b$c', '\\$a \\$b$c'],
  ['\ufeff# $x$', '\ufeff# \\$x$'],
  ['[$a$ b](/$b$)', '[\\$a$ b](/$b$)'],
  ...[
    '5$ أو 10$  و $5-$10\t',
    '`$a$`\n\n```sh\n$HOME/$USER\n$$\n```\n\n    $a$',
    'https://a.sa/$x$y',
    '| $a | b$ |\n|-|-|',
    '\\$x$',
  ].map((text) => [text, text]),
])('turns %j into %j', async (stored, expected) => expect((await dollarEscaper())(stored)).toBe(expected));

it('escapes a very long paragraph after an open bracket', async () => {
  const long = `[${'x '.repeat(30_000)}`;
  expect((await dollarEscaper())(`${long}$a$`)).toBe(`${long}\\$a$`);
});

it('leaves any text reading as it did, and untouched if it already does', async () => {
  const escape = await dollarEscaper();
  const [readAsReleased, readNow] = [reader([remarkGfm]), reader(remarkSyntax)];
  const pieces = [
    '$',
    '$',
    '$',
    '$$',
    'a',
    'س',
    '5',
    ' ',
    '\n',
    '\n\n',
    '\\',
    '`',
    '**',
    '> ',
    '- ',
    '# ',
    '[',
    '](/u)',
    '<b>',
  ];
  let seed = 20;
  const pick = () => pieces[(seed = (seed * 48271) % 2147483647) % pieces.length];
  for (let round = 0; round < 1500; round++) {
    const stored = Array.from({ length: 12 }, pick).join('');
    const escaped = escape(stored);
    expect([stored, readNow(escaped)]).toEqual([stored, readAsReleased(stored)]);
    if (readNow(stored) === readAsReleased(stored)) expect(escaped).toBe(stored);
  }
}, 60_000);

it('escapes the lessons and the pages of the last release', async () => {
  const place = { dataDir: newPath(), databaseUrl: process.env.TEST_DATABASE_URL ? await ownedDatabase() : null };
  async function query(migrations, sql) {
    const { dataSource, close } = await connect(place, { ...schema, migrations });
    try {
      await migrate(dataSource);
      return await dataSource.query(sql);
    } finally {
      await close();
    }
  }
  await query(
    schema.migrations.filter(({ name }) => Number(name.slice(-13)) <= LAST_RELEASED_MIGRATION),
    `INSERT INTO courses (id, title_ar, price, created_at, updated_at) VALUES (1, 'أولى', 100, now(), now());
     INSERT INTO lessons (course_id, position, title_ar, content, created_at) VALUES (1, 1, 'درس', '$HOME/$USER', now());
     UPDATE content_items SET content_ar = '$$', content = '5$ or $a$';`,
  );

  expect(
    await query(
      schema.migrations,
      `SELECT DISTINCT lessons.content AS lesson, content_ar, content_items.content FROM lessons, content_items`,
    ),
  ).toEqual([{ lesson: '\\$HOME/$USER', content_ar: '\\$\\$', content: '5$ or \\$a$' }]);
}, 120_000);
