import { Component, Suspense, type ReactNode } from 'react';
import { useLocale } from '../locale/locale';
import { words } from '../locale/vocabulary';
import { ConfirmDialog } from './confirm-dialog';

interface Props {
  onClose: () => void;
  children: ReactNode;
}

/** A browser remembers that a module failed to load, so only a reload tries again. */
function NotLoaded({ onClose }: Pick<Props, 'onClose'>): ReactNode {
  const { t } = useLocale();
  return (
    <ConfirmDialog
      title={t(words.notLoaded)}
      consequence={t(words.checkConnection)}
      confirmLabel={t(words.retry)}
      onConfirm={() => new Promise(() => location.reload())}
      onClose={onClose}
    />
  );
}

/** Wraps a dialog whose code is fetched when it opens, so that a dropped connection does not take the page with it. */
export class LazyDialog extends Component<Props, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    const { onClose, children } = this.props;
    return this.state.hasFailed ? <NotLoaded onClose={onClose} /> : <Suspense>{children}</Suspense>;
  }
}
