import { api, type StoreDispatch } from '@mirqat/api-client';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { useDispatch } from 'react-redux';
import { AnswerOutbox, type OutboxState } from './answer-outbox';

/** A connection that drops without a word would otherwise hold up every later answer. */
const GIVE_UP_MS = 15_000;

/** One outbox for the life of the component, so key the component by its attempt. */
export function useAnswerOutbox(id: number): [AnswerOutbox, OutboxState] {
  const dispatch = useDispatch<StoreDispatch>();
  const [outbox] = useState(
    () =>
      new AnswerOutbox(
        id,
        async (questionId, answer) => {
          const request = { id, saveAnswerRequest: { questionId, answer } };
          const call = dispatch(api.endpoints.saveAnswer.initiate(request, { track: false }));
          const timer = setTimeout(() => call.abort(), GIVE_UP_MS);
          const { error } = await call;
          clearTimeout(timer);
          if (!error) return null;
          return 'statusCode' in error ? error : { statusCode: 0, code: 'NO_ANSWER' };
        },
        () => dispatch(api.util.invalidateTags(['Quizzes'])),
      ),
  );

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

  return [outbox, useSyncExternalStore(outbox.subscribe, outbox.snapshot)];
}
