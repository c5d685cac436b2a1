import type { LessonOutlineResponse } from '@mirqat/api-client';
import { itemKindNames } from '@mirqat/courses';
import type { ItemKind } from '@mirqat/domain';
import { Ltr, useLocale, UserText } from '@mirqat/ui-rtl';
import { Box, ButtonBase, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

type Row = Pick<LessonOutlineResponse, 'id' | 'title' | 'titleAr' | 'section' | 'durationSeconds'> & {
  kind?: ItemKind;
};

interface Props {
  lessons: Row[];
  currentId: number | undefined;
  onSelect: (lessonId: number) => void;
  /** The number of the first row, when this is not the list's first page. */
  firstNumber?: number;
}

/** A course's lessons or items, for its staff to choose one from. Put it in a flush `Panel`. */
export function Curriculum({ lessons, currentId, onSelect, firstNumber = 1 }: Props): ReactNode {
  const { t, pick, format } = useLocale();
  return (
    <Box
      component="ol"
      aria-label={t(text.lessons)}
      sx={{ m: 0, p: 0, listStyle: 'none', maxHeight: { md: 520 }, overflowY: 'auto' }}
    >
      {lessons.map((lesson, index) => (
        <Box component="li" key={lesson.id} sx={{ borderTop: 1, borderColor: 'divider' }}>
          {lesson.section && lesson.section.id !== lessons[index - 1]?.section?.id && (
            <Typography component="h3" variant="body2" sx={{ px: 2, py: 1, fontWeight: 700, bgcolor: 'wash.neutral' }}>
              <UserText>{pick(lesson.section.titleAr, lesson.section.title)}</UserText>
            </Typography>
          )}
          <ButtonBase
            aria-current={lesson.id === currentId}
            onClick={() => onSelect(lesson.id)}
            sx={{
              width: '100%',
              gap: 1.5,
              px: 2,
              py: 1.5,
              font: 'inherit',
              textAlign: 'start',
              outlineOffset: -2,
              '&:hover': { bgcolor: 'action.hover' },
              '&[aria-current=true]': { bgcolor: 'brand.tint' },
            }}
          >
            <Box
              component="span"
              sx={{
                display: 'grid',
                placeItems: 'center',
                flexShrink: 0,
                width: 32,
                height: 32,
                borderRadius: '50%',
                fontSize: '0.875rem',
                fontWeight: 700,
                bgcolor: 'wash.neutral',
                color: 'text.secondary',
              }}
            >
              {format.number(firstNumber + index)}
            </Box>
            <Typography component="span" variant="body2" sx={{ flex: 1, minWidth: 0, fontWeight: 500 }}>
              <UserText>{pick(lesson.titleAr, lesson.title)}</UserText>
            </Typography>
            {lesson.kind && lesson.kind !== 'lesson' && (
              <Typography component="span" variant="body2" color="textSecondary">
                {t(itemKindNames[lesson.kind])}
              </Typography>
            )}
            {lesson.durationSeconds > 0 && (
              <Typography component="span" variant="body2" color="textSecondary">
                <Ltr>{format.clock(lesson.durationSeconds)}</Ltr>
              </Typography>
            )}
          </ButtonBase>
        </Box>
      ))}
    </Box>
  );
}
