import { api, type ApiFailure, type StoreDispatch } from '@mirqat/api-client';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { useDispatch } from 'react-redux';
import { AnswerOutbox, type OutboxState } from './answer-outbox';

/** One outbox for the life of the component, so key the component by its attempt. */
export function useAnswerOutbox(id: number): [AnswerOutbox, OutboxState] {
  const dispatch = useDispatch<StoreDispatch>();
  const [outbox] = useState(
    () =>
      new AnswerOutbox(
        id,
        async (questionId, answer) => {
          const request = { id, saveAnswerRequest: { questionId, answer } };
          const { error } = await dispatch(api.endpoints.saveAnswer.initiate(request, { track: false }));
          return (error as ApiFailure | undefined) ?? null;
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
    return () => listening.abort();
  }, [outbox]);

  return [outbox, useSyncExternalStore(outbox.subscribe, outbox.snapshot)];
}
