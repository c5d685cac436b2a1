import { asFailure, useGuardedForm, useToasts, type GuardedForm } from '@mirqat/ui-rtl';
import { useState, type SyntheticEvent } from 'react';
import type { FieldValues, Path, PathValue } from 'react-hook-form';

/** The revision is one of the values, so that a draft kept over a sign-in remembers what it was based on. */
export interface Revisioned extends FieldValues {
  expectedRevision: string;
}

interface Options<Values, Saved> {
  defaultValues: Values;
  draftKey: string;
  save: (values: Values) => Promise<Saved>;
  onSaved: (saved: Saved) => unknown;
  /** The values of the record as it is now. A form for a new record has none. */
  loadNewer?: () => Promise<Values>;
}

export interface AuthoringForm<Values extends Revisioned> extends GuardedForm<Values> {
  set: <Name extends Path<Values>>(name: Name, value: PathValue<Values, Name>) => void;
  isUploading: boolean;
  /** Holds off saving until the work ends, so that nothing is saved without its file. */
  during: (upload: Promise<unknown>) => void;
  /** The two ways on from a save that was refused for a newer edit. */
  conflict: { takeNewer: () => void; keepMine: (event: SyntheticEvent) => void } | null;
}

export function useAuthoringForm<Values extends Revisioned, Saved>({
  save,
  loadNewer,
  ...options
}: Options<Values, Saved>): AuthoringForm<Values> {
  const toasts = useToasts();
  const [uploads, setUploads] = useState(0);
  const [refusal, setRefusal] = useState<'stale' | 'resolved' | null>(null);
  const form = useGuardedForm({
    ...options,
    hasOtherWork: uploads > 0,
    save(values: Values) {
      return save(values).catch((error: unknown) => {
        setRefusal(asFailure(error)?.code === 'EDITED_ELSEWHERE' ? 'stale' : null);
        throw error;
      });
    },
  });
  const { methods } = form;

  async function takeNewer(): Promise<void> {
    methods.reset(await loadNewer?.());
    setRefusal('resolved');
  }

  function keepMine(event: SyntheticEvent): void {
    methods.reset({ ...methods.getValues(), expectedRevision: '' }, { keepDefaultValues: true });
    form.onSubmit(event);
  }

  return {
    ...form,
    error: refusal === 'resolved' ? null : form.error,
    set: (name, value) =>
      methods.setValue(name, value, { shouldDirty: true, shouldValidate: methods.formState.isSubmitted }),
    isUploading: uploads > 0,
    during(upload) {
      setUploads((count) => count + 1);
      void upload.finally(() => setUploads((count) => count - 1));
    },
    conflict: refusal === 'stale' ? { takeNewer: () => void takeNewer().catch(toasts.failure), keepMine } : null,
  };
}
