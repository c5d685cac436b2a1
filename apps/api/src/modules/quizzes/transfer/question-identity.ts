import { createHash } from 'node:crypto';
import { asMarkdown, foldText, indexesOf, stripInvisible, type Question } from '@mirqat/domain';

/** Changes each of the texts that can hold a picture. */
export function withTexts(question: Question, change: (text: string) => string): Question {
  const { passage, explanation } = question;
  return {
    ...question,
    question: change(question.question),
    passage: passage === null ? null : change(passage),
    options: question.options.map(change),
    prompts: question.prompts.map(change),
    explanation: explanation === null ? null : change(explanation),
  };
}

/** Letters are not folded, since two spelling questions may differ by one hamza. */
const comparable = (question: Question): Question =>
  withTexts(question, (text) =>
    stripInvisible(asMarkdown(text, question.format))
      .replace(/!\[(?:\\.|[^\]\\]){0,1000}\]/g, '![]')
      .replace(/\\(?=[^a-z])/gi, '')
      .replace(/\s+/g, ' ')
      .trim(),
  );

/** Equal for two questions that a student would take for the same, in whichever order their options stand. */
export function identityOf(question: Question): string {
  const { type, passage, question: stem, prompts, options } = comparable(question);
  const asked = JSON.stringify([type, passage, stem, prompts.toSorted(), options.toSorted()]);
  return createHash('sha256').update(asked).digest('base64url').slice(0, 22);
}

function keyOf({ type, options, prompts, correctAnswer, acceptedAnswers, tolerance }: Question): string {
  if (options.length === 0) return JSON.stringify([String(correctAnswer), acceptedAnswers, tolerance]);
  const chosen = typeof correctAnswer === 'number' ? [correctAnswer] : indexesOf(correctAnswer);
  const texts = chosen.map((option, place) => `${prompts[place] ?? ''}\n${options[option] ?? ''}`);
  return JSON.stringify(type === 'ordering' ? texts : texts.toSorted());
}

/** Whether a file's question says something that the bank's copy of it does not. */
export function addsTo(saved: Question, read: Question): boolean {
  const [ours, theirs] = [comparable(saved), comparable(read)];
  return (
    keyOf(ours) !== keyOf(theirs) ||
    (theirs.explanation !== null && theirs.explanation !== ours.explanation) ||
    (theirs.skill !== null && foldText(theirs.skill) !== foldText(ours.skill ?? '')) ||
    (theirs.difficulty !== null && theirs.difficulty !== ours.difficulty)
  );
}
