import {
  useGetRegisterQuery,
  useMarkWholeClassMutation,
  type RegisterResponse,
  type TutorialResponse,
} from '@mirqat/api-client';
import { LIVE_LIST_REFRESH, liveWords } from '@mirqat/classroom';
import { isolate, isOver } from '@mirqat/domain';
import {
  ConfirmDialog,
  counts,
  EmptyState,
  LIST_PAGE_SIZE,
  ListFilters,
  ListPanel,
  NO_VALUE,
  PageHeading,
  Person,
  SearchBox,
  useLocale,
  useUrlState,
  type Column,
} from '@mirqat/ui-rtl';
import { Alert, Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { MarkButtons, ReadmitButton, type RegisterLine } from './register-buttons';
import { TaughtClass } from './taught-class';
import { registerText as text } from './text';

const REFRESH = { ...LIVE_LIST_REFRESH, refetchOnMountOrArgChange: true };

/** How this class's attendance is decided. */
function Rule({ session, register }: { session: TutorialResponse; register: RegisterResponse }): ReactNode {
  const { t } = useLocale();
  const { status, isBuiltIn, isAttended } = session;
  const held = t(counts.minutes, { count: register.heldMinutes });
  function rule(): string {
    if (status === 'cancelled') return t(liveWords.wasCancelled);
    if (status === 'scheduled') return t(text.notYet);
    if (!isBuiltIn) return t(text.outsideRule);
    if (!isOver(status)) return t(text.liveRule);
    if (register.heldMinutes > 0) return t(text.heldRule, { held });
    return t(isAttended ? text.notMeasured : text.notHeld);
  }
  return (
    <Alert severity="info" sx={{ mb: 2 }}>
      {rule()}
    </Alert>
  );
}

function Attendance({ session }: { session: TutorialResponse }): ReactNode {
  const { t, format } = useLocale();
  const url = useUrlState();
  const { id, title, scheduledTime, intakeName, status, isBuiltIn, presentCount } = session;
  const query = useGetRegisterQuery({ id, q: url.text('q'), page: url.page, limit: LIST_PAGE_SIZE }, REFRESH);
  const [markAll] = useMarkWholeClassMutation();
  const [asked, setAsked] = useState<{ isPresent: boolean } | null>(null);
  const studentCount = query.data?.studentCount ?? 0;
  const hasBegun = status !== 'scheduled' && status !== 'cancelled';
  const facts = [
    format.dateTime(scheduledTime),
    intakeName && isolate(intakeName),
    hasBegun && studentCount > 0 && t(text.presentOf, { presentCount, studentCount }),
  ];
  const nameOf = (isPresent: boolean): string => t(isPresent ? text.allPresent : text.allAbsent);
  const actions = [true, false].map((isPresent) => (
    <Button key={String(isPresent)} variant="outlined" onClick={() => setAsked({ isPresent })}>
      {nameOf(isPresent)}
    </Button>
  ));
  const student: Column<RegisterLine> = {
    header: t(text.student),
    cell: (line) => <Person person={line.student} detail={line.isRemoved && <ReadmitButton id={id} line={line} />} />,
  };
  const times: Column<RegisterLine>[] = [
    { header: t(text.joinedAt), cell: ({ joinedAt }) => (joinedAt ? format.time(joinedAt) : NO_VALUE) },
    {
      header: t(text.timePresent),
      cell: ({ joinedAt, minutesPresent: count }) => (joinedAt ? t(counts.minutes, { count }) : NO_VALUE),
    },
  ];
  const mark: Column<RegisterLine> = { header: t(text.mark), cell: (line) => <MarkButtons id={id} line={line} /> };
  return (
    <>
      <PageHeading
        back={{ to: '/teacher/live-sessions', label: t(liveWords.title) }}
        title={t(text.title, { title: isolate(title) })}
        subtitle={facts.filter(Boolean).join(' · ')}
        actions={hasBegun && studentCount > 0 && actions}
      />
      {query.data && <Rule session={session} register={query.data} />}
      <ListFilters>
        <SearchBox label={t(text.search)} />
      </ListFilters>
      <ListPanel
        label={t(text.open)}
        query={query}
        pageSize={LIST_PAGE_SIZE}
        empty={<EmptyState title={t(url.text('q') ? text.noMatch : text.nobody)} />}
        columns={[student, ...(isBuiltIn ? times : []), ...(hasBegun ? [mark] : [])]}
      />
      {asked && (
        <ConfirmDialog
          title={nameOf(asked.isPresent)}
          consequence={t(asked.isPresent ? text.allPresentWarning : text.allAbsentWarning, { studentCount })}
          confirmLabel={nameOf(asked.isPresent)}
          onConfirm={() => markAll({ id, markAttendanceRequest: asked }).unwrap()}
          onClose={() => setAsked(null)}
        />
      )}
    </>
  );
}

export function Component(): ReactNode {
  return <TaughtClass refresh={REFRESH}>{(session) => <Attendance session={session} />}</TaughtClass>;
}
