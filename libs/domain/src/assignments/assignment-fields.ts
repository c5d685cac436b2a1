import { MAX_OPENING_DAYS } from '../courses/items';
import { dayOrMomentRule } from '../fields/day-rule';
import { isBlank, parseField, Problem, type Field, type Rule } from '../fields/field';
import { markdownRule } from '../fields/markdown-rule';
import { problems } from '../fields/problems';
import { booleanRule, formatRule, idRule, integerRule, textRule } from '../fields/rules';
import { definePhrases } from '../i18n/phrase';
import { markFields } from '../quizzes/quiz-fields';
import {
  MAX_ASSIGNMENT_POINTS,
  MAX_CRITERIA,
  MAX_PINNED_COMMENTS,
  MAX_WORK_FILES,
  sumOfPoints,
  type Criterion,
  type PinnedComment,
} from './assignment';

const DAY_SECONDS = 24 * 60 * 60;

const text = definePhrases('assignmentFields', {
  course: { ar: 'الدورة', en: 'Course' },
  assignment: { ar: 'الواجب', en: 'Assignment' },
  intake: { ar: 'الدفعة', en: 'Intake' },
  title: { ar: 'عنوان الواجب', en: 'Title' },
  instructions: { ar: 'التعليمات', en: 'Instructions' },
  attachments: { ar: 'المرفقات', en: 'Attachments' },
  points: { ar: 'الدرجة الكاملة', en: 'Points' },
  passingScore: { ar: 'نسبة النجاح', en: 'Pass mark' },
  dueAt: { ar: 'موعد التسليم', en: 'Due date' },
  dueAfterDays: { ar: 'مهلة التسليم بالأيام', en: 'Days to hand it in' },
  acceptsLate: { ar: 'يُقبل التسليم المتأخر', en: 'Late work is taken' },
  latePenalty: { ar: 'نسبة خصم التأخير', en: 'Late penalty' },
  maxSubmissions: { ar: 'عدد المحاولات', en: 'Tries' },
  rubric: { ar: 'معايير التصحيح', en: 'Rubric' },
  isPublished: { ar: 'ظاهر للطلاب', en: 'Shown to students' },
  criterion: { ar: 'المعيار', en: 'Criterion' },
  criterionDescription: { ar: 'وصف المعيار', en: 'What it asks for' },
  criterionPoints: { ar: 'درجة المعيار', en: 'Its points' },
  answer: { ar: 'إجابتك', en: 'Your answer' },
  files: { ar: 'الملفات', en: 'Files' },
  criteria: { ar: 'درجات المعايير', en: 'Marks by criterion' },
  voice: { ar: 'الملاحظة الصوتية', en: 'Voice note' },
  comments: { ar: 'الملاحظات على التسجيل', en: 'Comments on the recording' },
  comment: { ar: 'الملاحظة', en: 'Comment' },
  second: { ar: 'موضع الملاحظة', en: 'The comment’s second' },
  isReturned: { ar: 'إعادة الواجب إلى الطالب', en: 'Return for another try' },
  waivesPenalty: { ar: 'إعفاء من خصم التأخير', en: 'Waive the late penalty' },
  tooMany: { ar: 'عدد «{{label}}» يجب ألا يزيد على {{max}}', en: '“{{label}}” may hold at most {{max}}' },
  rubricTooHigh: {
    ar: 'مجموع درجات المعايير يجب ألا يزيد على {{max}}',
    en: 'The criteria may add up to {{max}} points at most',
  },
  emptyComment: { ar: 'اكتب الملاحظة أو سجّلها بصوتك', en: 'Write the comment, or record it' },
});

function listRule<Item>(item: Rule<Item>, max: number): Rule<Item[]> {
  return {
    schema: { type: 'array', items: item.schema },
    maxCharacters: max * (item.maxCharacters ?? 0),
    parse(input) {
      if (!Array.isArray(input)) return new Problem(problems.invalid);
      if (input.length > max) return new Problem(text.tooMany, { max });
      const items: Item[] = [];
      for (const given of input) {
        const read = item.parse(given);
        if (read instanceof Problem) return read;
        items.push(read);
      }
      return items;
    },
  };
}

const partsOf = (input: unknown): Record<string, unknown> => (typeof input === 'object' ? { ...input } : {});

const parseOptional = <Value>(field: Field<Value>, input: unknown): Value | Problem | null =>
  isBlank(input) ? null : parseField(field, input);

const fileRule = formatRule((code) => (/^[\w-]+$/.test(code) ? code : null), problems.invalid, 64);

export const criterionFields = {
  title: { label: text.criterion, rule: textRule({ max: 200 }) },
  description: { label: text.criterionDescription, rule: textRule({ max: 1000 }) },
  points: { label: text.criterionPoints, rule: integerRule(1, MAX_ASSIGNMENT_POINTS) },
} satisfies Record<string, Field>;

const criterionRule: Rule<Criterion> = {
  schema: {
    type: 'object',
    required: ['title', 'points'],
    properties: {
      title: criterionFields.title.rule.schema,
      description: { ...criterionFields.description.rule.schema, nullable: true },
      points: criterionFields.points.rule.schema,
    },
  },
  maxCharacters: 1200,
  parse(input) {
    const parts = partsOf(input);
    const title = parseField(criterionFields.title, parts['title']);
    if (title instanceof Problem) return title;
    const description = parseOptional(criterionFields.description, parts['description']);
    if (description instanceof Problem) return description;
    const points = parseField(criterionFields.points, parts['points']);
    return points instanceof Problem ? points : { title, description, points };
  },
};

const criteriaRule = listRule(criterionRule, MAX_CRITERIA);

const rubricRule: Rule<Criterion[]> = {
  ...criteriaRule,
  parse(input) {
    const rubric = criteriaRule.parse(input);
    return rubric instanceof Problem || sumOfPoints(rubric.map(({ points }) => points)) <= MAX_ASSIGNMENT_POINTS
      ? rubric
      : new Problem(text.rubricTooHigh, { max: MAX_ASSIGNMENT_POINTS });
  },
};

export const commentFields = {
  file: { label: text.files, rule: fileRule },
  second: { label: text.second, rule: integerRule(0, DAY_SECONDS) },
  text: { label: text.comment, rule: textRule({ max: 1000 }) },
  voice: { label: text.voice, rule: fileRule },
} satisfies Record<string, Field>;

const commentRule: Rule<PinnedComment> = {
  schema: {
    type: 'object',
    required: ['file', 'second'],
    properties: {
      file: fileRule.schema,
      second: commentFields.second.rule.schema,
      text: { ...commentFields.text.rule.schema, nullable: true },
      voice: { ...fileRule.schema, nullable: true },
    },
  },
  maxCharacters: 1100,
  parse(input) {
    const parts = partsOf(input);
    const file = parseField(commentFields.file, parts['file']);
    if (file instanceof Problem) return file;
    const second = parseField(commentFields.second, parts['second']);
    if (second instanceof Problem) return second;
    const words = parseOptional(commentFields.text, parts['text']);
    if (words instanceof Problem) return words;
    const voice = parseOptional(commentFields.voice, parts['voice']);
    if (voice instanceof Problem) return voice;
    return words === null && voice === null ? new Problem(text.emptyComment) : { file, second, text: words, voice };
  },
};

export const assignmentFields = {
  course: { label: text.course, rule: idRule },
  assignment: { label: text.assignment, rule: idRule },
  intake: { label: text.intake, rule: idRule },
  title: { label: text.title, rule: textRule({ max: 200 }) },
  instructions: { label: text.instructions, rule: markdownRule },
  attachments: { label: text.attachments, rule: listRule(fileRule, MAX_WORK_FILES) },
  points: { label: text.points, rule: integerRule(1, MAX_ASSIGNMENT_POINTS) },
  passingScore: { label: text.passingScore, rule: integerRule(0, 100) },
  dueAt: { label: text.dueAt, rule: dayOrMomentRule },
  dueAfterDays: { label: text.dueAfterDays, rule: integerRule(1, MAX_OPENING_DAYS) },
  acceptsLate: { label: text.acceptsLate, rule: booleanRule },
  latePenalty: { label: text.latePenalty, rule: integerRule(0, 100) },
  maxSubmissions: { label: text.maxSubmissions, rule: integerRule(1, 100) },
  rubric: { label: text.rubric, rule: rubricRule },
  isPublished: { label: text.isPublished, rule: booleanRule },
} satisfies Record<string, Field>;

export const workFields = {
  // Kept as typed, since a draft is saved in mid-sentence. In Arabic it fits a multipart form's field.
  text: { label: text.answer, rule: textRule({ min: 0, max: 15_000, verbatim: true }) },
  files: { label: text.files, rule: listRule(fileRule, MAX_WORK_FILES) },
} satisfies Record<string, Field>;

const anyMark = markFields.points(MAX_ASSIGNMENT_POINTS);

/** A draft keeps each mark as it was typed, finished or not. */
const typedMarkRule = textRule({ min: 0, max: 20 });

export const markingFields = {
  points: anyMark,
  typedPoints: { label: anyMark.label, rule: typedMarkRule },
  criteria: { label: text.criteria, rule: listRule(anyMark.rule, MAX_CRITERIA) },
  typedCriteria: { label: text.criteria, rule: listRule(typedMarkRule, MAX_CRITERIA) },
  feedback: markFields.feedback,
  voice: commentFields.voice,
  comments: { label: text.comments, rule: listRule(commentRule, MAX_PINNED_COMMENTS) },
  isReturned: { label: text.isReturned, rule: booleanRule },
  waivesPenalty: { label: text.waivesPenalty, rule: booleanRule },
} satisfies Record<string, Field>;
