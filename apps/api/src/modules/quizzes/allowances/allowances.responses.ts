import { Output, revisionOf } from '../../../platform';
import { PersonResponse, presentPerson } from '../../users';
import type { QuizAllowance } from '../quizzes.entities';

export type Allowance = Pick<QuizAllowance, 'user' | 'extraMinutes' | 'extraAttempts'>;

export class AllowanceResponse {
  @Output() student!: PersonResponse;
  @Output() extraMinutes!: number;
  @Output() extraAttempts!: number;
  @Output() revision!: string;
}

export function presentAllowance({ user, extraMinutes, extraAttempts }: Allowance): AllowanceResponse {
  return {
    student: presentPerson(user),
    extraMinutes,
    extraAttempts,
    revision: revisionOf([extraMinutes, extraAttempts]),
  };
}
