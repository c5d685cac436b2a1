import { definePhrases } from '@mirqat/domain';
import { Button, Dialog, DialogActions, DialogContent, DialogTitle, Typography } from '@mui/material';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { NavigationType, useBlocker } from 'react-router-dom';
import { useLocale } from '../locale/locale';
import type { Submission } from './use-api-form';

const text = definePhrases('leaveGuard', {
  title: { ar: 'لديك تعديلات لم تُحفظ', en: 'You have unsaved changes' },
  consequence: { ar: 'إن غادرت الآن ضاع ما كتبته هنا.', en: 'If you leave now, what you entered here is lost.' },
  stay: { ar: 'تابع التعديل', en: 'Keep editing' },
  leave: { ar: 'غادر دون حفظ', en: 'Leave without saving' },
});

export function LeaveQuestion({ onStay, onLeave }: { onStay: () => void; onLeave: () => void }): ReactNode {
  const { t } = useLocale();
  return (
    <Dialog open role="alertdialog" onClose={onStay}>
      <DialogTitle>{t(text.title)}</DialogTitle>
      <DialogContent>
        <Typography color="textSecondary">{t(text.consequence)}</Typography>
      </DialogContent>
      <DialogActions>
        <Button color="error" onClick={onLeave}>
          {t(text.leave)}
        </Button>
        <Button variant="contained" autoFocus onClick={onStay}>
          {t(text.stay)}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

interface Props {
  form: Submission;
  /** Back may close a dialog without leaving its page, while a page's form outlives a change of tab. */
  isInDialog?: boolean;
  /** Other addresses at which the form stays on the page, so that going to one loses nothing. */
  keptAt?: string[];
}

function Blocker({ form, isInDialog = false, keptAt = [] }: Props): ReactNode {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation, historyAction }) =>
      form.isAtRisk() &&
      !keptAt.includes(nextLocation.pathname) &&
      (nextLocation.pathname !== currentLocation.pathname || (isInDialog && historyAction === NavigationType.Pop)),
  );
  const onUnload = useEffectEvent((event: Event) => form.isAtRisk() && event.preventDefault());
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('beforeunload', (event) => onUnload(event), listening);
    return () => listening.abort();
  }, []);
  if (blocker.state !== 'blocked') return null;
  const { proceed, reset } = blocker;
  function leave(): void {
    form.giveUp();
    proceed();
  }
  return <LeaveQuestion onStay={reset} onLeave={leave} />;
}

/** Asks before a link, Back, a reload or a closed tab loses what was typed. */
export function LeaveGuard(props: Props): ReactNode {
  // The router heeds only its newest blocker, so a form with nothing to lose must not hold one.
  return props.form.hasChanges && <Blocker {...props} />;
}
