import {
  askedTexts,
  asMarkdown,
  indexesOf,
  Problem,
  questionInMarkdown,
  readQuestion,
  UNMATCHED,
  type Question,
  type QuestionType,
  type QuestionUse,
  type RawQuestion,
} from '@mirqat/domain';

const OPTION_SLOTS = 4;
const PAIR_SLOTS = 3;

/** `key` follows a row when others are moved or deleted. */
export interface OptionRow {
  key: number;
  text: string;
  isRight: boolean;
}

/** A null prompt makes it an extra option, which matches nothing. */
export interface PairRow {
  key: number;
  prompt: string | null;
  option: string;
}

type Typed = 'question' | 'passage' | 'explanation' | 'points' | 'skill' | 'difficulty';
type TypedKey = 'truth' | 'written' | 'spellings' | 'number' | 'tolerance' | 'otherNumbers';

/** Each type keeps its own answer, so that trying another type loses nothing. Rich texts are held as Markdown. */
export type QuestionValues = Record<Typed | TypedKey, string> & {
  type: QuestionType;
  options: OptionRow[];
  pairs: PairRow[];
  /** The texts of a question that was opened as plain text. */
  plainTexts: string[] | null;
  /** Only the bank's form shows these two. */
  courseId: string;
  use: QuestionUse;
};

function optionRows({ type, options = [], correctAnswer = null }: Partial<Question>): OptionRow[] {
  const texts = type === 'matching' ? [] : options;
  const right = type === 'multiple_choice' || type === 'multiple_select' ? [correctAnswer].flat() : [];
  return Array.from({ length: texts.length || OPTION_SLOTS }, (_, key) => ({
    key,
    text: texts[key] ?? '',
    isRight: right.includes(key),
  }));
}

function pairRows({ type, options = [], prompts = [], correctAnswer = null }: Partial<Question>): PairRow[] {
  if (type !== 'matching') return Array.from({ length: PAIR_SLOTS }, (_, key) => ({ key, prompt: '', option: '' }));
  const matches = indexesOf(correctAnswer);
  return [
    ...prompts.map((prompt, place) => ({ prompt, option: options[matches[place] ?? UNMATCHED] ?? '' })),
    ...options.filter((_option, index) => !matches.includes(index)).map((option) => ({ prompt: null, option })),
  ].map((row, key) => ({ key, ...row }));
}

export function valuesOf(saved: Question | undefined, defaultPoints = 1): QuestionValues {
  const question: Partial<Question> = saved ? questionInMarkdown(saved) : {};
  const { type = 'multiple_choice', correctAnswer, acceptedAnswers = [], tolerance } = question;
  const answerIf = (owner: QuestionType): string => (type === owner ? String(correctAnswer ?? '') : '');
  return {
    type,
    question: question.question ?? '',
    passage: question.passage ?? '',
    options: optionRows(question),
    pairs: pairRows(question),
    truth: answerIf('true_false'),
    written: answerIf('short_answer'),
    spellings: type === 'short_answer' ? acceptedAnswers.join('\n') : '',
    number: answerIf('numeric'),
    tolerance: tolerance ? String(tolerance) : '',
    otherNumbers: type === 'numeric' ? acceptedAnswers.join('\n') : '',
    explanation: question.explanation ?? '',
    points: String(question.points ?? defaultPoints),
    skill: question.skill ?? '',
    difficulty: question.difficulty ?? '',
    plainTexts: saved?.format === 'plain' ? [...askedTexts(saved), saved.explanation ?? ''] : null,
    courseId: '',
    use: 'exam',
  };
}

/** A blank question that goes on where the last one left off. */
export function followingValues(last: QuestionValues): QuestionValues {
  const { type, passage, points, skill, difficulty, courseId, use } = last;
  return { ...valuesOf(undefined), type, passage, points, skill, difficulty, courseId, use };
}

type Key = Omit<RawQuestion, 'options' | 'prompts'> & { options?: string[]; prompts?: string[] };

/** Several prompts may have one match, which the student is offered once. */
function matchingKey(rows: PairRow[]): Key {
  const options = [...new Set(rows.map(({ option }) => option.trim()).filter(Boolean))];
  const pairs = rows.filter(({ prompt }) => prompt?.trim());
  return {
    options,
    prompts: pairs.map(({ prompt }) => prompt ?? ''),
    correctAnswer: pairs.map(({ option }) => options.indexOf(option.trim())),
  };
}

function keyOf(values: QuestionValues): Key {
  const options = values.options.map(({ text }) => text);
  const right = values.options.flatMap(({ isRight }, index) => (isRight ? index : []));
  const keys: Record<QuestionType, Key> = {
    multiple_choice: { options, correctAnswer: right[0] },
    multiple_select: { options, correctAnswer: right },
    true_false: { correctAnswer: values.truth },
    short_answer: { correctAnswer: values.written, acceptedAnswers: values.spellings.split('\n') },
    numeric: {
      correctAnswer: values.number,
      tolerance: values.tolerance,
      acceptedAnswers: values.otherNumbers.split('\n'),
    },
    matching: matchingKey(values.pairs),
    ordering: { options },
    essay: {},
  };
  return keys[values.type];
}

/** A plain question stays plain, letter for letter, until one of its texts is changed. */
export function questionFrom(values: QuestionValues): Question | Problem {
  const { type, question, passage, explanation, points, skill, difficulty, plainTexts } = values;
  const { options = [], prompts = [], ...key } = keyOf(values);
  const plain = new Map(plainTexts?.map((text) => [asMarkdown(text, 'plain'), text]));
  const isPlain = [question, passage, explanation, ...options, ...prompts].every((text) => !text || plain.has(text));
  const stored = (text: string): string => (isPlain ? (plain.get(text) ?? text) : text);
  return readQuestion({
    ...{ type, points, skill, difficulty, ...key },
    format: isPlain ? 'plain' : 'markdown',
    question: stored(question),
    passage: stored(passage),
    explanation: stored(explanation),
    options: options.map(stored),
    prompts: prompts.map(stored),
  });
}

/** For values that the form has checked. */
export function checkedQuestion(values: QuestionValues): Question {
  const question = questionFrom(values);
  if (question instanceof Problem) throw new Error('The question is not whole');
  return question;
}

/** What is wrong with the answer alone. An empty question already says that both are needed. */
export function keyProblem(values: QuestionValues): Problem | null {
  if (!values.question.trim()) return null;
  const key = readQuestion({ question: '?', type: values.type, format: 'markdown', ...keyOf(values) });
  return key instanceof Problem ? key : null;
}
