import { SIGNED_OUT_EVENT, type Phrase } from '@mirqat/domain';
import { useEffect, useEffectEvent, useRef, useState, type SyntheticEvent } from 'react';
import {
  get,
  useForm,
  type Control,
  type DefaultValues,
  type FieldValues,
  type Path,
  type UseFormReturn,
} from 'react-hook-form';
import { asFailure, failureMessage, fallbacks, isUnanswered } from '../feedback/failure';
import { useToasts } from '../feedback/toasts';
import { useLocale } from '../locale/locale';
import { useWorkAtRisk } from '../recovery/work-at-risk';
import { saveDraft, takeDraft } from './drafts';

export interface ApiFormOptions<Values extends FieldValues> {
  defaultValues: Values;
  /**
   * Calls the API, usually `mutation(...).unwrap()`. A rejection is shown beside its field, or above the button. Long
   * work calls `settle` once it is saved, before it leaves the page.
   */
  submit: (values: Values, settle: () => void) => Promise<unknown>;
  /** Names the form so that its values survive an expired sign-in. */
  draftKey?: string;
  /** For a form that stays on the page after it is sent, ready for the next. */
  clearsOnSuccess?: boolean;
  /** The part of the values to keep. A form with a card or a password must leave those out. */
  draftOf?: (values: Values) => object;
  /** Keeps the draft across a reload too. Not for editing a record, where people reload to see the saved one. */
  survivesReload?: boolean;
  /** Says what failed when the server did not, as those in `fallbacks` do. */
  fallback?: Phrase;
  /** Asks before it is lost even to Cancel, or while it is being sent. A short form asks only in a dialog. */
  isLongWork?: boolean;
  /** Something outside the fields would be lost too, such as a file on its way. */
  hasOtherWork?: boolean;
}

/** What `Form` and `FormDialog` need. */
export interface Submission {
  onSubmit: (event: SyntheticEvent) => void;
  isSubmitting: boolean;
  /** A refusal that belongs to no field. */
  error: string | null;
  /** The two ways on from a save that was refused for a newer edit of the same fields. */
  conflict?: { takeNewer: () => void; keepMine: (event: SyntheticEvent) => void };
  isLongWork: boolean;
  hasChanges: boolean;
  /** Whether leaving at this moment would lose something. */
  isAtRisk: () => boolean;
  /** For when the person gives the form up. */
  giveUp: () => void;
}

export interface ApiForm<Values extends FieldValues> extends Submission {
  control: Control<Values>;
  methods: UseFormReturn<Values>;
  clearError: () => void;
}

/** A form whose values go to the API. A failed submit keeps everything that was typed. */
export function useApiForm<Values extends FieldValues>({
  defaultValues,
  submit,
  draftKey,
  clearsOnSuccess = false,
  draftOf = (values) => values,
  survivesReload = false,
  fallback,
  isLongWork = false,
  hasOtherWork = false,
}: ApiFormOptions<Values>): ApiForm<Values> {
  const { t } = useLocale();
  const methods = useForm<Values>({ defaultValues: defaultValues as DefaultValues<Values> });
  const [error, setError] = useState<string | null>(null);
  const isBusy = useRef(false);
  const { reset, getValues } = methods;

  useEffect(() => {
    const draft = draftKey && takeDraft(draftKey);
    if (draft) reset({ ...getValues(), ...draft }, { keepDefaultValues: true });
  }, [draftKey, reset, getValues]);

  // Not within `send`: the form would count as submitted again, and flag its emptied fields at the next keystroke.
  const [sentCount, setSentCount] = useState(0);
  useEffect(() => {
    if (sentCount > 0) reset();
  }, [sentCount, reset]);

  const { isDirty, isSubmitting } = methods.formState;
  useWorkAtRisk(isDirty || isSubmitting);

  // Saved or given up. A ref, because the page is left before the form is drawn again.
  const isSettled = useRef(false);
  useEffect(() => {
    if (!isDirty && !isSubmitting) isSettled.current = false;
  }, [isDirty, isSubmitting]);
  const hasChanges = isDirty || hasOtherWork;

  // Any request may be the one that finds the sign-in gone, and the page leaves for the sign-in form soon after.
  const keep = useEffectEvent((key: string) => saveDraft(key, draftOf(getValues())));
  useEffect(() => {
    if (!draftKey || !isDirty) return undefined;
    const listening = new AbortController();
    addEventListener(SIGNED_OUT_EVENT, () => keep(draftKey), listening);
    if (survivesReload) addEventListener('pagehide', () => keep(draftKey), listening);
    return () => listening.abort();
  }, [draftKey, isDirty, survivesReload]);

  const toasts = useToasts();
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
    };
  }, []);

  function settle(): void {
    isSettled.current = true;
    if (draftKey) takeDraft(draftKey);
  }

  async function send(values: Values): Promise<void> {
    try {
      isSettled.current = !isLongWork;
      await submit(values, settle);
      if (clearsOnSuccess) setSentCount((count) => count + 1);
      settle();
    } catch (thrown) {
      isSettled.current = false;
      const failure = asFailure(thrown);
      // With no answer, the next thing that people try is a reload.
      if (draftKey && (failure?.statusCode === 401 || isUnanswered(thrown))) saveDraft(draftKey, draftOf(getValues()));
      // A form that was left while it was being sent has nowhere to say so. An expired sign-in has its own notice.
      if (!isShown.current && failure?.statusCode !== 401) toasts.failure(thrown, t(fallback ?? fallbacks.save));
      const placed = Object.entries(failure?.fields ?? {}).filter(([name]) => typeof get(values, name) === 'string');
      for (const [index, [name, message]] of placed.entries())
        methods.setError(name as Path<Values>, { type: 'server', message }, { shouldFocus: index === 0 });
      if (placed.length === 0) setError(failureMessage(thrown, t, fallback));
    }
  }

  function onSubmit(event: SyntheticEvent): void {
    event.preventDefault();
    // A dialog's form may sit inside the page's form, in React's tree.
    event.stopPropagation();
    // Two presses can land before the button has been drawn as busy.
    if (isBusy.current) return;
    isBusy.current = true;
    setError(null);
    void methods
      .handleSubmit(send)(event)
      .finally(() => (isBusy.current = false));
  }

  return {
    methods,
    control: methods.control,
    onSubmit,
    isSubmitting,
    error,
    clearError: () => setError(null),
    isLongWork,
    hasChanges,
    isAtRisk: () => hasChanges && !isSettled.current,
    giveUp: settle,
  };
}
