import { useRecordForm, type ApiForm, type RecordFormOptions } from '@mirqat/ui-rtl';
import { useState } from 'react';
import type { FieldValues, Path, PathValue } from 'react-hook-form';

export interface AuthoringForm<Values extends FieldValues> extends ApiForm<Values> {
  set: <Name extends Path<Values>>(name: Name, value: PathValue<Values, Name>) => void;
  isUploading: boolean;
  /** Holds off saving until the work ends, so that nothing is saved without its file. */
  during: (upload: Promise<unknown>) => void;
}

/** The form of a record that has uploads. */
export function useAuthoringForm<
  Saved extends { revision: string },
  Values extends FieldValues,
  Request extends object,
>(options: RecordFormOptions<Saved, Values, Request>): AuthoringForm<Values> {
  const [uploads, setUploads] = useState(0);
  const form = useRecordForm({ ...options, isLongWork: true, hasOtherWork: uploads > 0 });
  const { methods } = form;
  return {
    ...form,
    set: (name, value) =>
      methods.setValue(name, value, { shouldDirty: true, shouldValidate: methods.formState.isSubmitted }),
    isUploading: uploads > 0,
    during(upload) {
      setUploads((count) => count + 1);
      void upload.finally(() => setUploads((count) => count - 1));
    },
  };
}
