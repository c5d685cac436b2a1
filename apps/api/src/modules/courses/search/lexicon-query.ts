import { expressionBuilder, sql, type AliasedExpression, type Expression, type SqlBool } from 'kysely';
import { isAmong, prepareQuery, type Placeholders, type Select, type Tables } from '../../../platform';
import { rowsOf, unseen } from '../expressions';

interface Question {
  bases: string[];
  sounds: string[];
  /** For each of `sounds`, the script of the words that it is compared with. */
  amongLatin: boolean[];
  terms: string[];
}

/** Four look-ups share one statement, and so one kind of row. */
export interface LexiconRow {
  kind: 'base' | 'sound' | 'term' | 'category';
  /** A word, or a category's names. */
  text: string;
  /** In how many titles the word is, or the category's id. */
  figure: number;
  /** The sound that was asked for. */
  letters: string | null;
}

/** A key of one or two consonants is shared by many words, so only those in most titles are compared. */
const MOST_OF_ONE_SOUND = 100;
const FIRST_ARABIC_CODE = 0x600;

const eb = expressionBuilder<Tables>();
const NO_LETTERS = sql<string | null>`NULL`.as('letters');

const kindOf = (kind: LexiconRow['kind']): AliasedExpression<LexiconRow['kind'], 'kind'> => sql.lit(kind).as('kind');
const baseOf = (word: Expression<string>): Expression<string> => eb.fn('word_base', [word]);
const soundOf = (letters: Expression<string>): Expression<string> => eb.fn('word_sound', [letters]);
const isLatin = (word: Expression<string>): Expression<SqlBool> =>
  eb.parens(eb.fn<number>('ascii', [word]), '<', eb.lit(FIRST_ARABIC_CODE));

/** The words that listed courses have now. A word may have several rows, which are added up. */
const WORDS = eb
  .selectFrom('courseLexicon')
  .groupBy('word')
  .having(({ fn }) => fn.sum('courses'), '>', eb.lit(0));

function withBases({ bases }: Placeholders<Question>): Select<'courseLexicon', LexiconRow> {
  return WORDS.select(({ fn }) => [
    kindOf('base'),
    'word as text',
    fn.sum<number>('titles').as('figure'),
    NO_LETTERS,
  ]).where((row) => isAmong(baseOf(row.ref('word')), unseen(bases, 'text[]')));
}

function withSounds({ sounds, amongLatin }: Placeholders<Question>): Expression<LexiconRow> {
  return eb
    .selectFrom(rowsOf(unseen(sounds, 'text[]'), 'asked'))
    .crossJoinLateral((asked) => {
      const wantsLatin = sql<SqlBool>`(${unseen(amongLatin, 'boolean[]')})[${asked.ref('asked.ordinality')}]`;
      return WORDS.select(({ fn }) => ['word', fn.sum<number>('titles').as('titles')])
        .where((row) => soundOf(baseOf(row.ref('word'))), '=', soundOf(asked.ref('asked.asked')))
        .where((row) => isLatin(baseOf(row.ref('word'))), '=', wantsLatin)
        .orderBy('titles', 'desc')
        .orderBy(({ fn }) => fn.sum('courses'), 'desc')
        .orderBy('word')
        .limit(eb.lit(MOST_OF_ONE_SOUND))
        .as('near');
    })
    .select([kindOf('sound'), 'near.word as text', 'near.titles as figure', 'asked.asked as letters']);
}

/** The terms that some listed course has. */
function knownTerms({ terms }: Placeholders<Question>): Expression<LexiconRow> {
  return eb
    .selectFrom(rowsOf(unseen(terms, 'text[]'), 'term'))
    .crossJoinLateral((lateral) =>
      lateral
        .selectFrom('courseWords')
        .select('courseId')
        .whereRef('word', '=', 'term.term')
        .where(
          (word) => word.selectFrom('courses').select('status').whereRef('id', '=', 'courseId'),
          '=',
          sql.lit('published' as const),
        )
        .orderBy('courseId')
        .limit(eb.lit(1))
        .as('found'),
    )
    .select([kindOf('term'), 'term.term as text', eb.lit(0).as('figure'), NO_LETTERS]);
}

const CATEGORY_NAMES = eb
  .selectFrom('categories')
  .select((row) => [
    kindOf('category'),
    sql<string>`concat_ws(' ', ${row.ref('nameAr')}, ${row.ref('name')})`.as('text'),
    'id as figure',
    NO_LETTERS,
  ]);

export const LOOK_UP = prepareQuery((kysely, question: Placeholders<Question>) => {
  const answers = withBases(question)
    .unionAll(withSounds(question))
    .unionAll(knownTerms(question))
    .unionAll(CATEGORY_NAMES);
  return kysely.selectFrom(answers.as('answers')).selectAll();
});
