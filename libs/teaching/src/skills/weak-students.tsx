import { useListWeakStudentsQuery, type WeakStudentResponse } from '@mirqat/api-client';
import { practiceWords } from '@mirqat/classroom';
import { isolate, WEAK_BELOW } from '@mirqat/domain';
import { BackLink, EmptyState, LIST_PAGE_SIZE, ListPanel, Meter, Person, useLocale, useUrlState } from '@mirqat/ui-rtl';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

export function WeakStudents({ courseId, skill }: { courseId: number; skill: string }): ReactNode {
  const { t, format } = useLocale();
  const weak = useListWeakStudentsQuery({ id: courseId, skill, page: useUrlState().page, limit: LIST_PAGE_SIZE });
  const hint = (
    <Typography variant="body2" color="textSecondary">
      {t(text.weakHint, { below: format.percent(WEAK_BELOW) })}
    </Typography>
  );
  return (
    <>
      <BackLink to={`?course=${courseId}`}>{t(text.allSkills)}</BackLink>
      <ListPanel<WeakStudentResponse>
        label={t(text.weakOf, { skill: isolate(skill) })}
        heading={{ action: hint }}
        query={weak}
        pageSize={LIST_PAGE_SIZE}
        empty={<EmptyState title={t(text.noWeak)} />}
        columns={[
          { header: t(text.student), cell: (student) => <Person person={student} /> },
          {
            header: t(text.studentLevel),
            cell: ({ level }) => (
              <Box sx={{ width: 160 }}>
                <Meter label={t(text.studentLevel)} percent={level} />
              </Box>
            ),
          },
          { header: t(text.restsOn), cell: ({ answerCount }) => t(practiceWords.answers, { count: answerCount }) },
        ]}
      />
    </>
  );
}
