import { Alert, AlertTitle, Snackbar } from '@mui/material';
import { createContext, use, useMemo, useState, type ReactNode } from 'react';
import { useLocale } from '../locale/locale';
import { words } from '../locale/vocabulary';
import { failureMessage } from './failure';

interface Toast {
  severity: 'success' | 'error';
  title: string;
  detail?: string;
}

export interface Toasts {
  success: (title: string, detail?: string) => void;
  /** For an action outside a form; a form shows its own errors. */
  failure: (error: unknown, title?: string) => void;
  /** A failure belongs to the page that it happened on, while a success may announce the next one. */
  dismissFailure: () => void;
}

const VISIBLE_MS = 5000;
const ToastContext = createContext<Toasts | null>(null);

/** Shows one notice at a time; a new one replaces the last. */
export function ToastProvider({ children }: { children: ReactNode }): ReactNode {
  const { t } = useLocale();
  const [shown, setShown] = useState<(Toast & { key: number }) | null>(null);
  const toasts = useMemo((): Toasts => {
    const show = (toast: Toast): void => setShown((last) => ({ ...toast, key: (last?.key ?? 0) + 1 }));
    return {
      dismissFailure: () => setShown((last) => (last?.severity === 'error' ? null : last)),
      success: (title, detail) => show({ severity: 'success', title, detail }),
      failure: (error, title = t(words.error)) => show({ severity: 'error', title, detail: failureMessage(error, t) }),
    };
  }, [t]);
  return (
    <ToastContext value={toasts}>
      {children}
      {shown && (
        <Snackbar
          key={shown.key}
          open
          autoHideDuration={VISIBLE_MS}
          anchorOrigin={{ vertical: 'top', horizontal: 'center' }}
          onClose={(_event, reason) => reason !== 'clickaway' && setShown(null)}
        >
          <Alert
            severity={shown.severity}
            closeText={t(words.close)}
            onClose={() => setShown(null)}
            sx={{ width: '100%', maxWidth: 480, boxShadow: 6 }}
          >
            <AlertTitle sx={{ m: 0, fontWeight: 700 }}>{shown.title}</AlertTitle>
            {shown.detail}
          </Alert>
        </Snackbar>
      )}
    </ToastContext>
  );
}

export function useToasts(): Toasts {
  const toasts = use(ToastContext);
  if (!toasts) throw new Error('useToasts needs a ToastProvider above it');
  return toasts;
}
