import { api, type StoreDispatch } from '@mirqat/api-client';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { useDispatch } from 'react-redux';
import { AnswerOutbox, type OutboxState } from './answer-outbox';

/** A connection that drops without a word would otherwise hold up every later answer. */
const GIVE_UP_MS = 15_000;
/** A laptop keeps its focus while the student writes on a phone, so focus alone would miss that. */
const REREAD_MS = 30_000;

/** One outbox for the life of the component, so key the component by its attempt. `askedAt` dates the attempt's data. */
export function useAnswerOutbox(id: number, askedAt: number): [AnswerOutbox, OutboxState] {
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

  useEffect(() => outbox.yieldToServer(askedAt), [outbox, askedAt]);

  return [outbox, useSyncExternalStore(outbox.subscribe, outbox.snapshot)];
}

/** Keeps an open attempt up with what another device does. */
export function useRereading(id: number): void {
  const dispatch = useDispatch<StoreDispatch>();
  useEffect(() => {
    function reread(): void {
      if (!document.hidden)
        void dispatch(api.endpoints.getAttempt.initiate({ id }, { subscribe: false, forceRefetch: true }));
    }
    const listening = new AbortController();
    for (const event of ['focus', 'online', 'visibilitychange']) addEventListener(event, reread, listening);
    const timer = setInterval(reread, REREAD_MS);
    return () => {
      listening.abort();
      clearInterval(timer);
    };
  }, [dispatch, id]);
}
