import { api, type ApiFailure, type StoreDispatch } from '@mirqat/api-client';
import type { Answer } from '@mirqat/domain';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { useDispatch } from 'react-redux';
import { Outbox, type OutboxState } from './outbox';

/** A connection that drops without a word would otherwise hold up every later answer. */
const GIVE_UP_MS = 15_000;

export interface Sending<Value> extends OutboxState<Value> {
  outbox: Outbox<Value>;
}

export interface Outboxes {
  answers: Sending<Answer | null>;
  flags: Sending<boolean>;
}

type Call = Promise<{ error?: ApiFailure | { name?: string } }> & { abort: () => void };

async function failureOf(call: Call): Promise<ApiFailure | null> {
  const timer = setTimeout(() => call.abort(), GIVE_UP_MS);
  const { error } = await call;
  clearTimeout(timer);
  if (!error) return null;
  return 'statusCode' in error ? error : { statusCode: 0, code: 'NO_ANSWER' };
}

function useOutbox<Value>(
  key: string,
  askedAt: number,
  send: (questionId: number, value: Value) => Promise<ApiFailure | null>,
): Sending<Value> {
  const dispatch = useDispatch<StoreDispatch>();
  const [outbox] = useState(() => new Outbox<Value>(key, send, () => dispatch(api.util.invalidateTags(['Quizzes']))));

  useEffect(() => {
    const flush = (): void => void outbox.flush();
    const listening = new AbortController();
    addEventListener('online', flush, listening);
    document.addEventListener('visibilitychange', flush, listening);
    flush();
    return () => {
      listening.abort();
      flush();
    };
  }, [outbox]);

  useEffect(() => outbox.yieldToServer(askedAt), [outbox, askedAt]);

  return { outbox, ...useSyncExternalStore(outbox.subscribe, outbox.snapshot) };
}

/**
 * They last for the life of the component, so key it by its attempt. `askedAt` dates the attempt's data. Flags have an
 * outbox of their own, so that one never holds up handing in.
 */
export function useOutboxes(id: number, askedAt: number): Outboxes {
  const dispatch = useDispatch<StoreDispatch>();
  const { saveAnswer, flagQuestion } = api.endpoints;
  return {
    answers: useOutbox<Answer | null>(`answers.${id}`, askedAt, (questionId, answer) => {
      const call = dispatch(saveAnswer.initiate({ id, saveAnswerRequest: { questionId, answer } }, { track: false }));
      return failureOf(call);
    }),
    flags: useOutbox<boolean>(`flags.${id}`, askedAt, (questionId, isFlagged) => {
      const call = dispatch(
        flagQuestion.initiate({ id, flagQuestionRequest: { questionId, isFlagged } }, { track: false }),
      );
      return failureOf(call);
    }),
  };
}
