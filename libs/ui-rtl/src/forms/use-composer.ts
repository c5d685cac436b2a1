import type { Phrase } from '@mirqat/domain';
import { useEffect, useEffectEvent } from 'react';
import type { FieldValues } from 'react-hook-form';
import { keepUnsent, readUnsent } from './drafts';
import { useApiForm, type ApiForm } from './use-api-form';

interface Options<Values extends FieldValues> {
  /** Names what is being written under, such as `note.12`. */
  unsentKey: string;
  defaultValues: Values;
  submit: (values: Values) => Promise<unknown>;
  fallback?: Phrase;
}

/** Whether a composer has words waiting, for whatever must be opened to show them. */
export const hasUnsent = (unsentKey: string): boolean => readUnsent(unsentKey) !== null;

/**
 * `useApiForm` for a box under a lesson or a conversation. What is typed waits on the device until it is sent or
 * erased, so leaving needs no question.
 */
export function useComposer<Values extends FieldValues>({
  unsentKey,
  defaultValues,
  submit,
  fallback,
}: Options<Values>): ApiForm<Values> {
  const form = useApiForm({
    defaultValues,
    fallback,
    clearsOnSuccess: true,
    async submit(values) {
      await submit(values);
      keepUnsent(unsentKey, null);
    },
  });
  const { reset, subscribe } = form.methods;
  const restore = useEffectEvent((key: string) =>
    reset({ ...defaultValues, ...readUnsent(key) }, { keepDefaultValues: true }),
  );
  const keep = useEffectEvent((key: string, values: Values) =>
    keepUnsent(key, JSON.stringify(values) === JSON.stringify(defaultValues) ? null : values),
  );
  useEffect(() => {
    restore(unsentKey);
    return subscribe({
      formState: { values: true },
      // Only an edit names a field. Anything else would write back words that have just been sent.
      callback: ({ name, values }) => name !== undefined && keep(unsentKey, values),
    });
  }, [unsentKey, subscribe]);
  return form;
}
