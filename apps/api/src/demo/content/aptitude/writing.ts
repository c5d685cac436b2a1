import type { Difficulty, QuestionUse, RawQuestion } from '@mirqat/domain';

export type DemoBankQuestion = RawQuestion & { use: QuestionUse };

export const choice = (
  difficulty: Difficulty,
  question: string,
  options: string[],
  correctAnswer: number,
  explanation: string,
): RawQuestion => ({ difficulty, question, options, correctAnswer, explanation });

export function ofSkill(skill: string, questions: Record<'exam' | 'practice', RawQuestion[]>): DemoBankQuestion[] {
  return (['exam', 'practice'] as const).flatMap((use) =>
    questions[use].map((question) => ({ ...question, format: 'markdown', skill, use })),
  );
}
