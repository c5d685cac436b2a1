import { useGetCurriculumQuery, type CurriculumResponse, type ManagedCourseResponse } from '@mirqat/api-client';
import type { Phrase } from '@mirqat/domain';
import { isolate, Panel, QueryView, TextLink, useLocale } from '@mirqat/ui-rtl';
import { Box, Stack, Typography } from '@mui/material';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { editLessonPath } from '../lessons/lesson-parts';
import { checklistText as text } from './text';
import { coursePath } from './with-course';

interface Check {
  label: Phrase;
  isMet: boolean;
  /** Where to put it right. */
  to: string;
  /** The first lesson at fault. */
  lesson?: { title: string; titleAr: string };
}

function checksOf(course: ManagedCourseResponse, curriculum: CurriculumResponse): Check[] {
  const [edit, editor] = [`${coursePath(course.id)}/edit`, `${coursePath(course.id)}/lessons`];
  const lessons = curriculum.lessons.filter(({ isPublished }) => isPublished);
  const ofEveryLesson = (label: Phrase, lesson: (typeof lessons)[number] | undefined): Check[] =>
    lessons.length > 0 ? [{ label, lesson, isMet: !lesson, to: lesson ? editLessonPath(lesson.id) : editor }] : [];
  return [
    { label: text.description, isMet: Boolean(course.descriptionAr ?? course.description), to: edit },
    { label: text.category, isMet: course.categoryId !== null, to: edit },
    { label: text.cover, isMet: course.thumbnailUrl !== null, to: edit },
    { label: text.objectives, isMet: course.objectives !== null, to: edit },
    { label: text.lessons, isMet: lessons.length > 0, to: editor },
    ...ofEveryLesson(
      text.content,
      lessons.find(({ type, hasText }) => type === 'text' && !hasText),
    ),
    ...ofEveryLesson(
      text.videos,
      lessons.find(({ video }) => video && !video.isPlayable),
    ),
  ];
}

/** What a reviewer will look for. It advises; the reviewer decides. */
export function Checklist({ course }: { course: ManagedCourseResponse }): ReactNode {
  const { t, pick } = useLocale();
  return (
    <Panel title={t(text.title)}>
      <QueryView query={useGetCurriculumQuery({ id: course.id })}>
        {(curriculum) => (
          <Stack component="ul" spacing={1} sx={{ m: 0, p: 0, listStyle: 'none' }}>
            {checksOf(course, curriculum).map(({ label, isMet, to, lesson }) => (
              <Stack key={label.key} component="li" direction="row" sx={{ gap: 1, typography: 'body2' }}>
                <Box sx={{ display: 'flex', pt: 0.375, color: isMet ? 'success.main' : 'warning.main' }}>
                  {isMet ? (
                    <CircleCheck size={18} role="img" aria-label={t(text.met)} />
                  ) : (
                    <Circle size={18} role="img" aria-label={t(text.lacking)} />
                  )}
                </Box>
                <Box sx={{ minWidth: 0 }}>
                  {isMet ? (
                    t(label)
                  ) : (
                    <TextLink to={to} underline="always">
                      {t(label)}
                    </TextLink>
                  )}
                  {lesson && (
                    <Typography variant="body2" color="textSecondary">
                      {t(text.startWith, { name: isolate(pick(lesson.titleAr, lesson.title)) })}
                    </Typography>
                  )}
                </Box>
              </Stack>
            ))}
          </Stack>
        )}
      </QueryView>
    </Panel>
  );
}
