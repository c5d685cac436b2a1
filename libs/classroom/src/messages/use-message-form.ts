import { asFailure, useApiForm, useLocale, type ApiForm } from '@mirqat/ui-rtl';
import type { FieldValues } from 'react-hook-form';
import { messageWords } from './text';

/** `useApiForm` for sending a message: a failure that the server did not explain gets the general words for it. */
export function useMessageForm<Values extends FieldValues>(
  options: Parameters<typeof useApiForm<Values>>[0],
): ApiForm<Values> {
  const { t } = useLocale();
  return useApiForm({
    ...options,
    submit: (values, settle) =>
      options.submit(values, settle).catch((error: unknown) => {
        const failure = asFailure(error);
        throw failure ? Object.assign(new Error(failure.message ?? t(messageWords.failedHint)), failure) : error;
      }),
  });
}
