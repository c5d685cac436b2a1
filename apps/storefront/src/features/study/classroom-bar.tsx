import type { CourseResponse, PathResponse } from '@mirqat/api-client';
import { MIRRORED, useDocumentTitle, useLocale, UserText } from '@mirqat/ui-rtl';
import { Box, Button, IconButton, LinearProgress, Typography } from '@mui/material';
import { ArrowLeft, Award } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { leftText } from './path/text';
import { text } from './text';

export const BAR_HEIGHT = 52;

const BAR = {
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: { md: 1 },
  height: BAR_HEIGHT,
  px: { xs: 0.5, md: 2 },
  bgcolor: 'background.paper',
};
const TITLE = {
  flex: 1,
  minWidth: 0,
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: { xs: 2, sm: 1 },
  overflow: 'hidden',
  fontSize: { xs: '0.875rem', sm: '1.0625rem' },
  lineHeight: 1.5,
};

interface Props {
  course: CourseResponse;
  path: PathResponse;
  onCertificate: () => void;
  /** Stands before the progress. */
  links: ReactNode;
  /** Stands at the end. */
  account: ReactNode;
}

/** All that stands above the player. Its lower edge is the student's progress. */
export function ClassroomBar({ course, path, onCertificate, links, account }: Props): ReactNode {
  const { t, pick, format } = useLocale();
  const title = pick(course.titleAr, course.title);
  useDocumentTitle(title);
  const [back, percent] = [t(text.myCourses), format.percent(path.progress)];
  const certificate = t(path.isCompleted ? leftText.earned : leftText.title);
  return (
    <Box component="header" sx={BAR}>
      <IconButton component={Link} to="/student/courses" aria-label={back} title={back} color="primary">
        <ArrowLeft size={20} className={MIRRORED} />
      </IconButton>
      <Typography variant="h3" component="h1" sx={TITLE}>
        <UserText>{title}</UserText>
      </Typography>
      {links}
      <Button
        aria-label={`${percent} · ${certificate}`}
        aria-haspopup="dialog"
        startIcon={<Award size={18} />}
        onClick={onCertificate}
        sx={{ flexShrink: 0, px: 1.5 }}
      >
        {percent}
        <Box component="span" sx={{ display: { xs: 'none', sm: 'inline' }, whiteSpace: 'pre' }}>
          {` · ${certificate}`}
        </Box>
      </Button>
      {account}
      <LinearProgress
        variant="determinate"
        value={path.progress}
        aria-label={t(text.progress)}
        sx={{ position: 'absolute', inset: 'auto 0 0', height: 3, borderRadius: 0 }}
      />
    </Box>
  );
}
