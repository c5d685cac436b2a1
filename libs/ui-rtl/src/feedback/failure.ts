import { definePhrases, type Phrase } from '@mirqat/domain';
import type { Translate } from '../locale/speaker';

const text = definePhrases('failure', {
  noAnswer: {
    ar: 'تعذّر الاتصال بالخادم. تحقق من اتصالك ثم أعد المحاولة.',
    en: 'The server could not be reached. Check your connection and try again.',
  },
  unexpected: { ar: 'حدث خطأ غير متوقع', en: 'An unexpected error occurred' },
});

/** What a form was doing, for a failure of which the server said nothing. */
export const fallbacks = definePhrases('fallbacks', {
  save: { ar: 'حدث خطأ أثناء الحفظ', en: 'Something went wrong while saving' },
  update: { ar: 'حدث خطأ أثناء التحديث', en: 'Something went wrong while updating' },
  delete: { ar: 'حدث خطأ أثناء الحذف', en: 'Something went wrong while deleting' },
});

/** A refusal in the API's error shape. */
export interface Failure {
  statusCode: number;
  code: string;
  message?: string;
  fields?: Record<string, string>;
  /** With `EDITED_ELSEWHERE`: the record as it is now. */
  current?: unknown;
}

export function asFailure(error: unknown): Failure | null {
  return error instanceof Object && 'statusCode' in error ? (error as Failure) : null;
}

/** The request may have been carried out all the same. */
export function isUnanswered(error: unknown): boolean {
  const failure = asFailure(error);
  return failure !== null && (failure.code === 'NO_ANSWER' || failure.statusCode >= 500);
}

/** The server's own words where there are any. A script's error message is never shown. */
export function failureMessage(error: unknown, t: Translate, fallback?: Phrase): string {
  const failure = asFailure(error);
  if (!failure) return t(fallback ?? text.unexpected);
  return failure.message ?? (fallback ? `${t(fallback).replace(/\.$/, '')}. ${t(text.noAnswer)}` : t(text.noAnswer));
}
