import { useGetMyReviewQuery } from '@mirqat/api-client';
import { definePhrases } from '@mirqat/domain';
import { LinkButton, useLocale } from '@mirqat/ui-rtl';
import { Stack, Typography } from '@mui/material';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShelf } from '../wish-button';

const text = definePhrases('reviewInvitation', {
  ask: { ar: 'كيف كانت الدورة؟ رأيك يساعد غيرك.', en: 'How was the course? Your opinion helps others.' },
  write: { ar: 'قيّم الدورة', en: 'Review the course' },
});

/** Nothing for someone who has reviewed the course, or who no longer has it and so cannot. */
export function ReviewInvitation({ courseId }: { courseId: number }): ReactNode {
  const { t } = useLocale();
  const isEnrolled = useShelf().enrolledIds.includes(courseId);
  const review = useGetMyReviewQuery({ id: courseId }, { skip: !isEnrolled }).currentData;
  if (!isEnrolled || review !== null) return null;
  return (
    <Stack
      direction="row"
      sx={{
        flexWrap: 'wrap',
        alignItems: 'center',
        justifyContent: 'space-between',
        columnGap: 1,
        px: 2,
        py: 1,
        borderRadius: 1,
        bgcolor: 'wash.neutral',
      }}
    >
      <Typography variant="body2">{t(text.ask)}</Typography>
      <LinkButton to={`/course/${courseId}?review=mine`} startIcon={<Star size={18} />}>
        {t(text.write)}
      </LinkButton>
    </Stack>
  );
}
