import { useListAttendanceQuery, useReadmitStudentMutation, type TutorialResponse } from '@mirqat/api-client';
import { LIVE_LIST_REFRESH, liveWords } from '@mirqat/classroom';
import { isolate } from '@mirqat/domain';
import {
  counts,
  EmptyState,
  LIST_PAGE_SIZE,
  ListPanel,
  PageHeading,
  Person,
  useLocale,
  useToasts,
  useUrlState,
  words,
} from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { TaughtClass } from './taught-class';
import { text } from './text';

function Attendance({ session }: { session: TutorialResponse }): ReactNode {
  const { t, format } = useLocale();
  const { id, title, scheduledTime } = session;
  const toasts = useToasts();
  const attendance = useListAttendanceQuery({ id, page: useUrlState().page, limit: LIST_PAGE_SIZE }, LIVE_LIST_REFRESH);
  const [readmit] = useReadmitStudentMutation();

  async function allowBack(userId: number): Promise<void> {
    const { error } = await readmit({ id, userId });
    if (error) toasts.failure(error);
    else toasts.success(t(words.succeeded), t(text.readmitted));
  }

  return (
    <>
      <PageHeading
        back={{ to: '/teacher/live-sessions', label: t(liveWords.title) }}
        title={t(text.attendanceOf, { title: isolate(title) })}
        subtitle={format.dateTime(scheduledTime)}
      />
      <ListPanel
        label={t(text.attendance)}
        query={attendance}
        pageSize={LIST_PAGE_SIZE}
        empty={<EmptyState title={t(text.nobodyCame)} />}
        columns={[
          {
            header: t(text.student),
            cell: ({ student, isRemoved }) => <Person person={student} detail={isRemoved && t(text.wasRemoved)} />,
          },
          { header: t(text.joinedAt), cell: ({ joinedAt }) => format.time(joinedAt) },
          { header: t(text.timePresent), cell: ({ minutesPresent: count }) => t(counts.minutes, { count }) },
          {
            header: t(text.readmit),
            isActions: true,
            cell: ({ student, isRemoved }) =>
              isRemoved && (
                <Button size="small" onClick={() => void allowBack(student.id)}>
                  {t(text.readmit)}
                </Button>
              ),
          },
        ]}
      />
    </>
  );
}

export function Component(): ReactNode {
  return <TaughtClass>{(session) => <Attendance session={session} />}</TaughtClass>;
}
