import { definePhrases } from '@mirqat/domain';
import type { Translate } from '../locale/speaker';

const text = definePhrases('failure', {
  noAnswer: {
    ar: 'تعذّر الاتصال بالخادم. تحقق من اتصالك ثم أعد المحاولة.',
    en: 'The server could not be reached. Check your connection and try again.',
  },
  unexpected: { ar: 'حدث خطأ غير متوقع', en: 'An unexpected error occurred' },
});

/** A refusal in the API's error shape. */
export interface Failure {
  statusCode: number;
  code: string;
  message?: string;
  fields?: Record<string, string>;
}

export function asFailure(error: unknown): Failure | null {
  return error instanceof Object && 'statusCode' in error ? (error as Failure) : null;
}

/** The server's own words where there are any. A script's error message is never shown. */
export function failureMessage(error: unknown, t: Translate): string {
  const failure = asFailure(error);
  return failure ? (failure.message ?? t(text.noAnswer)) : t(text.unexpected);
}
