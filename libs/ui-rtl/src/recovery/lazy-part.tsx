import { Button, Dialog, DialogActions, DialogContent, DialogTitle, Typography } from '@mui/material';
import { Component, Suspense, type ReactNode } from 'react';
import { EmptyState } from '../feedback/empty-state';
import { useLocale } from '../locale/locale';
import { words } from '../locale/vocabulary';
import { isMissingCode } from './missing-code';
import { useRecovery } from './use-recovery';

interface BoundaryProps {
  whileLoading?: ReactNode;
  whenMissing: ReactNode;
  children: ReactNode;
}

interface BoundaryState {
  failure: { error: unknown } | null;
}

/** Keeps the rest of the page, and whatever was typed into it, when the code of one part does not arrive. */
class CodeBoundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = { failure: null };

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { failure: { error } };
  }

  override render(): ReactNode {
    const { whileLoading, whenMissing, children } = this.props;
    const { failure } = this.state;
    if (!failure) return <Suspense fallback={whileLoading}>{children}</Suspense>;
    if (isMissingCode(failure.error)) return whenMissing;
    throw failure.error;
  }
}

function MissingPart({ skeleton }: { skeleton: ReactNode }): ReactNode {
  const recovery = useRecovery();
  if (!recovery) return skeleton;
  return (
    <div role="alert">
      <EmptyState title={recovery.title} description={recovery.explanation} action={recovery.button} />
    </div>
  );
}

/** Wraps a part of a page whose code is fetched when it is shown. */
export function LazyPart({ skeleton, children }: { skeleton: ReactNode; children: ReactNode }): ReactNode {
  return (
    <CodeBoundary whileLoading={skeleton} whenMissing={<MissingPart skeleton={skeleton} />}>
      {children}
    </CodeBoundary>
  );
}

interface DialogProps {
  /** The address says that it is open, so it comes back after a reload. Any other dialog asks before reloading. */
  isInAddress?: boolean;
  onClose: () => void;
}

function MissingDialog({ isInAddress = false, onClose }: DialogProps): ReactNode {
  const { t } = useLocale();
  const recovery = useRecovery(isInAddress);
  if (!recovery) return null;
  return (
    <Dialog open fullWidth onClose={onClose}>
      <DialogTitle>{recovery.title}</DialogTitle>
      <DialogContent>
        <Typography color="textSecondary">{recovery.explanation}</Typography>
      </DialogContent>
      <DialogActions>
        <Button color="inherit" onClick={onClose}>
          {t(words.cancel)}
        </Button>
        {recovery.button}
      </DialogActions>
    </Dialog>
  );
}

/** Wraps a dialog whose code is fetched when it opens. */
export function LazyDialog({ children, ...dialog }: DialogProps & { children: ReactNode }): ReactNode {
  return <CodeBoundary whenMissing={<MissingDialog {...dialog} />}>{children}</CodeBoundary>;
}
