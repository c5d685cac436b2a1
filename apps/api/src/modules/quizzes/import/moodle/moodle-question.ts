import { parseField, Problem, questionFields } from '@mirqat/domain';
import type { HtmlLoss } from '@mirqat/domain/html';
import { quoted } from '../../../../platform';
import { importProblems, importWarnings, type Reading } from '../import-problems';
import { joinTexts, questionFrom, type Text } from '../question-texts';
import type { Labels } from './conventions';
import type { Answers, Feedback } from './keys';

/** More than any question can hold. Answers are compared with each other, so their number must be bounded first. */
export const MAX_ANSWERS = 100;

/** A question as GIFT and Moodle XML both describe it. */
export interface MoodleQuestion {
  question: Text;
  passage?: Text;
  answers: Answers;
  generalFeedback: Text;
  labels: Labels;
  points?: number;
  /** What the texts that a student is asked lost, and what the feedback lost. */
  losses: Record<'asked' | 'explained', ReadonlySet<HtmlLoss>>;
}

/** A question has one explanation: the general feedback, then a line for each answer that has its own. */
function explanationOf(general: Text, feedback: Feedback[]): Text {
  const given = feedback.filter(({ text }) => text.text !== '');
  const isOneRemark = given.every(({ text, standsAlone }) => standsAlone && text.text === given[0]?.text.text);
  // A table, a list or a displayed formula must have its lines to itself.
  const isBlock = ({ text, format }: Text): boolean =>
    format === 'markdown' && /^(\||- |\d+\. |\$\$|```|#|>)/m.test(text);
  const lines = given.map(({ answer, text }) =>
    isOneRemark ? text : joinTexts([answer, text], isBlock(answer) || isBlock(text) ? undefined : ': '),
  );
  return joinTexts([...new Map([general, ...lines].map((line) => [line.text, line])).values()]);
}

/** Without any of these, the question would ask something else. */
const FATAL_LOSSES = {
  picture: importProblems.missingPicture,
  media: importProblems.media,
  formula: importProblems.formula,
  rest: importProblems.tooMuchMarkup,
};

export function readingOf(moodle: MoodleQuestion): Omit<Reading, 'line'> {
  const { question, passage, answers, generalFeedback, labels, points, losses } = moodle;
  for (const loss of losses.asked) if (loss !== 'link') return { result: new Problem(FATAL_LOSSES[loss]) };
  const warnings = [...answers.warnings];
  if (losses.asked.has('link')) warnings.push(new Problem(importWarnings.link));
  if (losses.explained.size > 0) warnings.push(new Problem(importWarnings.feedbackMedia));

  const isSkillTooLong = labels.skill !== null && parseField(questionFields.skill, labels.skill) instanceof Problem;
  if (isSkillTooLong) warnings.push(new Problem(importWarnings.skill, { skill: quoted(labels.skill ?? '') }));
  const skill = isSkillTooLong ? null : labels.skill;
  const readWith = (explanation?: Text): Reading['result'] =>
    questionFrom({ ...answers.key, question, passage, explanation, points, skill, difficulty: labels.difficulty });

  let result = readWith(explanationOf(generalFeedback, answers.feedback));
  if (result instanceof Problem) {
    warnings.push(new Problem(importWarnings.longFeedback));
    result = readWith(generalFeedback);
  }
  return { result: result instanceof Problem ? readWith() : result, warnings, use: labels.use };
}
