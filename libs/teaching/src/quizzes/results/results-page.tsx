import { useGetQuizStatisticsQuery, useListQuizAttemptsQuery, type QuizStatisticsResponse } from '@mirqat/api-client';
import { AttemptStatusChip, quizWords } from '@mirqat/classroom';
import {
  AutoGrid,
  EmptyState,
  LinkButton,
  LIST_PAGE_SIZE,
  ListFilters,
  ListPanel,
  NO_VALUE,
  PageHeading,
  Person,
  QueryView,
  SearchBox,
  StatCard,
  StatGrid,
  UrlTabs,
  useIdParam,
  useLocale,
  UserText,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Button, Stack } from '@mui/material';
import { ClipboardCheck, Gauge, Trophy, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { AllowanceDialog } from './allowance-dialog';
import { Allowances } from './allowances';
import { KeyChanges } from './key-changes';
import { QuestionPerformance } from './question-performance';
import { allowanceText, text as quizText, resultText as text } from '../text';

function Attempts({ id, onExtend }: { id: number; onExtend?: (userId: number) => void }): ReactNode {
  const { t, format } = useLocale();
  const url = useUrlState();
  const attempts = useListQuizAttemptsQuery({ id, q: url.text('q'), page: url.page, limit: LIST_PAGE_SIZE });
  return (
    <>
      <ListFilters>
        <SearchBox label={t(text.search)} />
      </ListFilters>
      <ListPanel
        label={t(text.byStudent)}
        query={attempts}
        pageSize={LIST_PAGE_SIZE}
        empty={<EmptyState title={t(text.none)} />}
        columns={[
          {
            header: t(text.student),
            cell: ({ student, number }) => <Person person={student} detail={t(quizWords.attemptNumber, { number })} />,
          },
          { header: t(text.started), cell: ({ startedAt }) => format.dateTime(startedAt) },
          { header: t(text.score), cell: ({ score }) => (score === null ? NO_VALUE : format.percent(score)) },
          { header: t(text.status), cell: (attempt) => <AttemptStatusChip attempt={attempt} /> },
          {
            header: t(text.answers),
            isActions: true,
            cell: (attempt) => (
              <>
                {attempt.status !== 'open' && (
                  <LinkButton size="small" to={`/teacher/quiz-attempts/${attempt.id}`}>
                    {t(text.answers)}
                  </LinkButton>
                )}
                {onExtend && (
                  <Button size="small" onClick={() => onExtend(attempt.student.id)}>
                    {t(allowanceText.extend)}
                  </Button>
                )}
              </>
            ),
          },
        ]}
      />
    </>
  );
}

function Results({ id, statistics }: { id: number; statistics: QuizStatisticsResponse }): ReactNode {
  const { students, attempts, averageScore, passRate, questions } = statistics;
  const { t, format } = useLocale();
  const [extended, setExtended] = useState<number | null>(null);
  const onExtend = statistics.deletedAt ? undefined : setExtended;
  const percent = (value: number | null): string | null => (value === null ? null : format.percent(value));
  return (
    <>
      <Stack spacing={2} sx={{ mb: 2 }}>
        <KeyChanges quizId={id} />
        <StatGrid>
          <StatCard icon={Users} label={t(text.students)} value={format.number(students)} />
          <StatCard icon={ClipboardCheck} label={t(text.attempts)} value={format.number(attempts)} />
          <StatCard icon={Gauge} label={t(text.averageScore)} value={percent(averageScore)} />
          <StatCard icon={Trophy} label={t(text.passRate)} value={percent(passRate)} />
        </StatGrid>
      </Stack>
      <UrlTabs
        label={t(quizText.results)}
        tabs={[
          { value: 'students', label: t(text.byStudent), content: <Attempts id={id} onExtend={onExtend} /> },
          {
            value: 'questions',
            label: t(text.byQuestion),
            content: (
              <AutoGrid minWidth={420}>
                {questions.map((question, index) => (
                  <QuestionPerformance key={question.id} number={index + 1} question={question} />
                ))}
              </AutoGrid>
            ),
          },
          {
            value: 'allowances',
            label: t(allowanceText.tab),
            content: <Allowances quizId={id} courseId={statistics.course.id} onExtend={onExtend} />,
          },
        ]}
      />
      {extended !== null && <AllowanceDialog quizId={id} userId={extended} onClose={() => setExtended(null)} />}
    </>
  );
}

export function Component(): ReactNode {
  const { t, pick } = useLocale();
  const id = useIdParam();
  const back = { to: '/teacher/quizzes', label: t(quizText.title) };
  const notFound = (
    <EmptyState isPage title={t(quizWords.notFound)} action={<LinkButton to={back.to}>{back.label}</LinkButton>} />
  );
  return (
    <QueryView query={useGetQuizStatisticsQuery({ id })} isPage refusals={{ 404: notFound }}>
      {(statistics) => (
        <>
          <PageHeading
            back={back}
            title={statistics.title}
            subtitle={
              <>
                <UserText>{pick(statistics.course.titleAr, statistics.course.title)}</UserText>
                {statistics.deletedAt && ` · ${t(quizText.isDeleted)}`}
              </>
            }
          />
          <Results id={id} statistics={statistics} />
        </>
      )}
    </QueryView>
  );
}
