import { Alert, AlertTitle, Snackbar } from '@mui/material';
import { createContext, use, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useLocale } from '../locale/locale';
import { words } from '../locale/vocabulary';
import { failureMessage } from './failure';

interface Toast {
  severity: 'success' | 'info' | 'warning' | 'error';
  title: string;
  detail?: string;
}

export interface Toasts {
  success: (title: string, detail?: string) => void;
  /** Explains why the visitor is being taken to another page, and so stays when they arrive. */
  detour: (title: string, detail?: string) => void;
  /** A detour that is the ordinary next step, and no fault. */
  invitation: (title: string, detail?: string) => void;
  /** For an action outside a form; a form shows its own errors. */
  failure: (error: unknown, title?: string) => void;
  /** A failure belongs to the page that it happened on, while a success may announce the next one. */
  dismissFailure: () => void;
}

const VISIBLE_MS = 5000;
const SWIPE_PX = 50;

const ToastContext = createContext<Toasts | null>(null);

/** F8 moves the keyboard to it, and a swipe to the right sends it away. */
function ShownToast({ severity, title, detail, onClose }: Toast & { onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const alert = useRef<HTMLDivElement>(null);
  const touchedAt = useRef(0);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener(
      'keydown',
      ({ key }) => key === 'F8' && alert.current?.querySelector('button')?.focus(),
      listening,
    );
    return () => listening.abort();
  }, []);
  return (
    <Snackbar
      open
      autoHideDuration={VISIBLE_MS}
      anchorOrigin={{ vertical: 'top', horizontal: 'center' }}
      onClose={(_event, reason) => reason !== 'clickaway' && onClose()}
    >
      <Alert
        ref={alert}
        severity={severity}
        closeText={t(words.close)}
        onClose={onClose}
        onPointerDown={({ clientX }) => (touchedAt.current = clientX)}
        onPointerUp={({ clientX }) => clientX - touchedAt.current >= SWIPE_PX && onClose()}
        sx={{ width: '100%', maxWidth: 480, boxShadow: 6, touchAction: 'pan-y' }}
      >
        <AlertTitle sx={{ m: 0, fontWeight: 700 }}>{title}</AlertTitle>
        {detail}
      </Alert>
    </Snackbar>
  );
}

/** Shows one notice at a time; a new one replaces the last. */
export function ToastProvider({ children }: { children: ReactNode }): ReactNode {
  const { t } = useLocale();
  const [shown, setShown] = useState<(Toast & { serial: number }) | null>(null);
  const toasts = useMemo((): Toasts => {
    const show = (toast: Toast): void => setShown((last) => ({ ...toast, serial: (last?.serial ?? 0) + 1 }));
    return {
      dismissFailure: () => setShown((last) => (last?.severity === 'error' ? null : last)),
      success: (title, detail) => show({ severity: 'success', title, detail }),
      detour: (title, detail) => show({ severity: 'warning', title, detail }),
      invitation: (title, detail) => show({ severity: 'info', title, detail }),
      failure: (error, title = t(words.error)) => show({ severity: 'error', title, detail: failureMessage(error, t) }),
    };
  }, [t]);
  return (
    <ToastContext value={toasts}>
      {children}
      {shown && <ShownToast key={shown.serial} {...shown} onClose={() => setShown(null)} />}
    </ToastContext>
  );
}

export function useToasts(): Toasts {
  const toasts = use(ToastContext);
  if (!toasts) throw new Error('useToasts needs a ToastProvider above it');
  return toasts;
}
