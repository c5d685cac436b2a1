import { useCurrentUser, useSignInPath } from '@mirqat/app-shell';
import { LazyDialog, useLocale } from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { Flag } from 'lucide-react';
import { lazy, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Reported } from './report-dialog';
import { text } from './text';

/** Public pages show the button, and few visitors press it. */
const ReportDialog = lazy(() => import('./report-dialog'));

const LABELS = {
  course: text.reportCourse,
  teacher: text.reportTeacher,
  review: text.report,
  review_reply: text.reportReply,
  lesson_post: text.report,
};

/** Hidden from the content's own author. A visitor is sent to sign in first. */
export function ReportButton({ authorId, ...reported }: Reported & { authorId: number | null }): ReactNode {
  const { t } = useLocale();
  const { user } = useCurrentUser();
  const [navigate, signInPath] = [useNavigate(), useSignInPath()];
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  if (user?.id === authorId) return null;
  return (
    <>
      <Button
        size="small"
        color="inherit"
        startIcon={<Flag size={14} />}
        onClick={() => (user ? setIsOpen(true) : void navigate(signInPath))}
        sx={{ color: 'text.secondary', flexShrink: 0 }}
      >
        {t(LABELS[reported.subject])}
      </Button>
      {isOpen && (
        <LazyDialog onClose={close}>
          <ReportDialog {...reported} onClose={close} />
        </LazyDialog>
      )}
    </>
  );
}
