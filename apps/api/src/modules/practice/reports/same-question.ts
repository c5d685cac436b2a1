import type { Question } from '@mirqat/domain';
import { sql, type AliasableExpression, type Expression, type SqlBool } from 'kysely';
import type { ColumnsOf } from '../../../platform';
import { partOf } from '../marked-answers';

const hasSameItems = (one: Expression<unknown>, other: Expression<unknown>): Expression<SqlBool> =>
  sql`(${one} = ${other} OR (${one} @> ${other} AND ${one} <@ ${other}))`;

/** The texts of the options that a key names, in its order. The key is an index or a list of them. */
const rightOptions = (options: Expression<unknown>, key: Expression<unknown>): Expression<unknown> =>
  sql`jsonb_path_query_array(${options}, ('$[' || btrim(${key}::text, '[]') || ']')::jsonpath)`;

/** Whether a copy has the wording, options and key that the bank has now, however its options were shuffled. */
export function isAsInBank(eb: ColumnsOf<'bankQuestions'>, copy: Expression<Question>): Expression<SqlBool> {
  const asked = (part: keyof Question): Expression<unknown> => sql`(${copy} -> ${sql.lit(part)})`;
  const thenKey = rightOptions(asked('options'), asked('correctAnswer'));
  const nowKey = rightOptions(eb.ref('options'), eb.ref('correctAnswer'));
  const hasSameKey = eb
    .case()
    .when('wasRekeyed', '=', false)
    .then(eb.lit(true))
    .when(partOf(copy, 'type'), '<>', eb.ref('type'))
    .then(eb.lit(false))
    .when('type', '=', 'multiple_select')
    .then(hasSameItems(thenKey, nowKey))
    .when(eb.fn('jsonb_array_length', [asked('options')]), '>', 0)
    .then(eb(thenKey, '=', nowKey))
    .else(
      eb.and([
        eb(asked('correctAnswer'), '=', eb.ref('correctAnswer')),
        hasSameItems(asked('acceptedAnswers'), eb.ref('acceptedAnswers')),
        eb(eb.cast<number | null>(partOf(copy, 'tolerance'), 'float8'), 'is not distinct from', eb.ref('tolerance')),
      ]),
    )
    .end();
  return eb.and([
    eb(partOf(copy, 'question'), '=', eb.ref('question')),
    hasSameItems(asked('options'), eb.ref('options')),
    hasSameKey,
  ]);
}

/** A digest of what `isAsInBank` compares. */
export function versionOf(eb: ColumnsOf<'bankQuestions'>): AliasableExpression<string> {
  const parts = ['type', 'question', 'options', 'correctAnswer', 'acceptedAnswers', 'tolerance'] as const;
  return sql`md5(ROW(${sql.join(parts.map((part) => eb.ref(part)))})::text)`;
}
