import { definePhrases, type Phrase } from '@mirqat/domain';
import { Button, Dialog, DialogActions, DialogContent, DialogTitle, Typography } from '@mui/material';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useBlocker } from 'react-router-dom';
import { useLocale } from '../locale/locale';
import { takeDraft } from './drafts';
import { useApiForm, type ApiForm } from './use-api-form';

const text = definePhrases('guardedForm', {
  title: { ar: 'لديك تعديلات لم تُحفظ', en: 'You have unsaved changes' },
  consequence: { ar: 'إن غادرت الآن ضاع ما كتبته هنا.', en: 'If you leave now, what you entered here is lost.' },
  stay: { ar: 'تابع التعديل', en: 'Keep editing' },
  leave: { ar: 'غادر دون حفظ', en: 'Leave without saving' },
});

interface Options<Values extends FieldValues, Saved> {
  defaultValues: Values;
  draftKey: string;
  save: (values: Values) => Promise<Saved>;
  /** Leaves the page or closes the dialog, which is no longer questioned. */
  onSaved: (saved: Saved) => unknown;
  /** Something outside the fields would be lost too, such as a file on its way. */
  hasOtherWork?: boolean;
  fallback?: Phrase;
}

export interface GuardedForm<Values extends FieldValues> extends ApiForm<Values> {
  /** The question that is asked before leaving. Render it. */
  leaveWarning: ReactNode;
  /** Closes a dialog, asking first if something would be lost. */
  askThen: (close: () => void) => void;
}

/** `useApiForm` for long work: it warns before a link, Back, a reload or a closed tab loses what was typed. */
export function useGuardedForm<Values extends FieldValues, Saved>(
  options: Options<Values, Saved>,
): GuardedForm<Values> {
  const { defaultValues, draftKey, save, onSaved, fallback, hasOtherWork = false } = options;
  const { t } = useLocale();
  const isSettled = useRef(false);
  const [pendingClose, setPendingClose] = useState<{ close: () => void } | null>(null);
  const form = useApiForm({
    defaultValues,
    draftKey,
    fallback,
    async submit(values) {
      const saved = await save(values);
      isSettled.current = true;
      await onSaved(saved);
    },
  });
  const hasChanges = form.methods.formState.isDirty || hasOtherWork;
  const isAtRisk = (): boolean => hasChanges && !isSettled.current;
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) => isAtRisk() && nextLocation.pathname !== currentLocation.pathname,
  );

  const onUnload = useEffectEvent((event: Event) => isAtRisk() && event.preventDefault());
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('beforeunload', (event) => onUnload(event), listening);
    return () => listening.abort();
  }, []);

  function stay(): void {
    setPendingClose(null);
    blocker.reset?.();
  }

  function leave(): void {
    isSettled.current = true;
    takeDraft(draftKey);
    pendingClose?.close();
    blocker.proceed?.();
  }

  const leaveWarning = (pendingClose !== null || blocker.state === 'blocked') && (
    <Dialog open role="alertdialog" onClose={stay}>
      <DialogTitle>{t(text.title)}</DialogTitle>
      <DialogContent>
        <Typography color="textSecondary">{t(text.consequence)}</Typography>
      </DialogContent>
      <DialogActions>
        <Button color="error" onClick={leave}>
          {t(text.leave)}
        </Button>
        <Button variant="contained" autoFocus onClick={stay}>
          {t(text.stay)}
        </Button>
      </DialogActions>
    </Dialog>
  );
  return { ...form, leaveWarning, askThen: (close) => (isAtRisk() ? setPendingClose({ close }) : close()) };
}
