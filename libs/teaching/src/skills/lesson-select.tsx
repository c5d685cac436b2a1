import { useGetCurriculumQuery, useSetSkillLessonMutation, type ClassSkillResponse } from '@mirqat/api-client';
import { useAssistsIn } from '@mirqat/courses';
import { isolate } from '@mirqat/domain';
import { FilterSelect, useLocale, UserText, useToasts } from '@mirqat/ui-rtl';
import { Box } from '@mui/material';
import { useRef, useState, type ReactNode } from 'react';
import { text } from './text';

/** Saves a skill's lesson as soon as it is chosen. */
export function LessonSelect({ courseId, row }: { courseId: number; row: ClassSkillResponse }): ReactNode {
  const { t, pick } = useLocale();
  const toasts = useToasts();
  const { skill, lesson } = row;
  const curriculum = useGetCurriculumQuery({ id: courseId }).currentData?.lessons;
  const lessons = curriculum ?? (lesson ? [{ ...lesson, isPublished: lesson.state === 'published' }] : []);
  const [setSkillLesson] = useSetSkillLessonMutation();
  const [chosen, setChosen] = useState(String(lesson?.id ?? ''));
  const saved = useRef(chosen);
  // The arrow keys choose each lesson that they pass, and the last one must be saved last.
  const saves = useRef(Promise.resolve());

  if (useAssistsIn(courseId))
    return lesson ? <UserText>{pick(lesson.titleAr, lesson.title)}</UserText> : t(text.noLesson);

  async function save(value: string): Promise<void> {
    try {
      await setSkillLesson({ id: courseId, skillLessonRequest: { skill, lessonId: Number(value) || null } }).unwrap();
      saved.current = value;
      toasts.success(t(text.lessonSaved));
    } catch (error) {
      setChosen(saved.current);
      toasts.failure(error);
    }
  }

  const options = lessons.map(({ id, title, titleAr, isPublished }) => {
    const name = pick(titleAr, title);
    return { value: String(id), label: isPublished ? name : t(text.hiddenLesson, { lesson: isolate(name) }) };
  });
  return (
    <Box sx={{ display: 'flex', width: { xs: 190, sm: 260 }, '&& > *': { flex: 1 } }}>
      <FilterSelect
        label={t(text.lessonOf, { skill })}
        value={chosen}
        options={[{ value: '', label: t(text.noLesson) }, ...options]}
        onChange={(value) => {
          setChosen(value);
          saves.current = saves.current.then(() => save(value));
        }}
      />
    </Box>
  );
}
