import { useListClassSkillsQuery, type ClassSkillResponse } from '@mirqat/api-client';
import { quizWords } from '@mirqat/classroom';
import { useAssistsIn } from '@mirqat/courses';
import { MIN_SKILL_ANSWERS } from '@mirqat/domain';
import {
  counts,
  EmptyState,
  LinkButton,
  LIST_PAGE_SIZE,
  ListPanel,
  Meter,
  NO_VALUE,
  useLocale,
  UserText,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { LessonSelect } from './lesson-select';
import { text } from './text';
import { WeakStudents } from './weak-students';

function SkillName({ row: { skill, questionCount, practiceCount } }: { row: ClassSkillResponse }): ReactNode {
  const { t } = useLocale();
  return (
    <>
      <Typography variant="subtitle1" component="p">
        <UserText>{skill}</UserText>
      </Typography>
      <Typography variant="body2" color="textSecondary">
        {t(text.stock, { questions: t(quizWords.questions, { count: questionCount }), practice: practiceCount })}
      </Typography>
    </>
  );
}

function WeakCount({ courseId, row }: { courseId: number; row: ClassSkillResponse }): ReactNode {
  const { t } = useLocale();
  if (row.studentCount === 0) return NO_VALUE;
  const count = t(quizWords.outOf, { earned: row.weakCount, total: row.studentCount });
  if (row.weakCount === 0) return count;
  const query = new URLSearchParams({ course: String(courseId), skill: row.skill });
  return (
    <LinkButton
      size="small"
      variant="outlined"
      to={`?${query.toString()}`}
      aria-label={`${t(text.weakOf, { skill: row.skill })}: ${count}`}
    >
      {count}
    </LinkButton>
  );
}

function SkillList({ courseId }: { courseId: number }): ReactNode {
  const { t } = useLocale();
  const skills = useListClassSkillsQuery({ id: courseId, page: useUrlState().page, limit: LIST_PAGE_SIZE });
  const withIds = (
    page: typeof skills.data,
  ): { items: (ClassSkillResponse & { id: string })[]; total: number } | undefined =>
    page && { ...page, items: page.items.map((row) => ({ ...row, id: row.skill })) };
  const toBank = !useAssistsIn(courseId) && (
    <LinkButton to={`/teacher/bank?course=${courseId}`} variant="contained">
      {t(text.toBank)}
    </LinkButton>
  );
  return (
    <>
      <ListPanel
        label={t(text.bySkill)}
        query={{ ...skills, data: withIds(skills.data), currentData: withIds(skills.currentData) }}
        pageSize={LIST_PAGE_SIZE}
        empty={<EmptyState title={t(text.none)} description={t(text.noneHint)} action={toBank} />}
        columns={[
          { header: t(text.skill), cell: (row) => <SkillName row={row} /> },
          {
            header: t(text.level),
            cell: ({ skill, level, answeredCount }) =>
              level === null ? (
                t(text.tooFew)
              ) : (
                <Box sx={{ width: 160 }}>
                  <Meter label={skill} percent={level} />
                  <Typography variant="body2" color="textSecondary">
                    {t(counts.students, { count: answeredCount })}
                  </Typography>
                </Box>
              ),
          },
          { header: t(text.weak), cell: (row) => <WeakCount courseId={courseId} row={row} /> },
          { header: t(text.lesson), cell: (row) => <LessonSelect courseId={courseId} row={row} /> },
        ]}
      />
      <Typography variant="body2" color="textSecondary" sx={{ mt: 1.5 }}>
        {t(text.levelMethod, { needed: MIN_SKILL_ANSWERS })}
      </Typography>
    </>
  );
}

/** All the skills, or those who are weak in the one that the address names. */
export function ClassSkills({ courseId }: { courseId: number }): ReactNode {
  const skill = useUrlState().text('skill');
  return skill ? <WeakStudents courseId={courseId} skill={skill} /> : <SkillList courseId={courseId} />;
}
