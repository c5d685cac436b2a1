import { useListManagedIntakesQuery, type TaughtCourseResponse, type ManagedIntakeResponse } from '@mirqat/api-client';
import { intakeDates, IntakeStateChip } from '@mirqat/courses';
import {
  AutoGrid,
  EmptyState,
  isolate,
  LinkButton,
  Panel,
  QueryView,
  UrlTabs,
  useLocale,
  useUrlState,
  words,
} from '@mirqat/ui-rtl';
import { Alert, Button } from '@mui/material';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useEditedCourse } from '../editor/edited-course';
import { TabHeading } from '../editor/tab-heading';
import { StudentList } from '../students/student-list';
import { IntakeCard } from './intake-card';
import { IntakeDialog } from './intake-dialog';
import { ReleaseList } from './release-list';
import { text } from './text';
import { WaitingList } from './waiting-list';

/** Opens the form of an intake, or of a new one. It is undefined for an assistant, who only looks. */
type Edit = ((intake: ManagedIntakeResponse | 'new') => void) | undefined;

function AllIntakes({ intakes, edit }: { intakes: ManagedIntakeResponse[]; edit: Edit }): ReactNode {
  const { t } = useLocale();
  const add = edit && (
    <Button variant="contained" startIcon={<Plus size={18} />} onClick={() => edit('new')}>
      {t(text.add)}
    </Button>
  );
  if (intakes.length === 0)
    return (
      <Panel>
        <EmptyState title={t(text.none)} description={t(text.noneHint)} action={add} />
      </Panel>
    );
  const ended = intakes.filter(({ state }) => state === 'ended');
  const ordered = [...intakes.filter((intake) => !ended.includes(intake)), ...ended.reverse()];
  return (
    <>
      <TabHeading title={t(text.intakes)} actions={add} />
      {!intakes.some(({ state }) => state === 'open') && (
        <Alert severity="info" sx={{ mb: 2 }}>
          {t(text.noneOpen)}
        </Alert>
      )}
      <AutoGrid minWidth={300} gap={2}>
        {ordered.map((intake) => (
          <IntakeCard
            key={intake.id}
            intake={intake}
            isOnlyOne={intakes.length === 1}
            onEdit={edit && (() => edit(intake))}
          />
        ))}
      </AutoGrid>
    </>
  );
}

function OneIntake({
  course,
  intake,
  edit,
}: {
  course: TaughtCourseResponse;
  intake: ManagedIntakeResponse;
  edit: Edit;
}): ReactNode {
  const locale = useLocale();
  const { t } = locale;
  return (
    <>
      <TabHeading
        title={isolate(intake.name)}
        subtitle={
          <>
            {intakeDates(intake, locale)} <IntakeStateChip state={intake.state} />
          </>
        }
        actions={
          <>
            <LinkButton to={`/teacher/courses/${course.id}/intakes`}>{t(text.allIntakes)}</LinkButton>
            {edit && (
              <Button variant="outlined" onClick={() => edit(intake)}>
                {t(words.edit)}
              </Button>
            )}
          </>
        }
      />
      <UrlTabs
        label={intake.name}
        resets={['q', 'stage']}
        tabs={[
          { value: 'students', label: t(text.students), content: <StudentList course={course} intakeId={intake.id} /> },
          { value: 'waiting', label: t(text.waiting), content: <WaitingList intakeId={intake.id} /> },
          {
            value: 'releases',
            label: t(text.releases),
            content: <ReleaseList intakeId={intake.id} mayEdit={edit !== undefined} />,
          },
        ]}
      />
    </>
  );
}

export function Component(): ReactNode {
  const course = useEditedCourse();
  const shownId = useUrlState().integer('intake');
  const query = useListManagedIntakesQuery({ id: course.id }, { refetchOnMountOrArgChange: true });
  const [edited, setEdited] = useState<ManagedIntakeResponse | 'new' | null>(null);
  const edit = course.myRole === 'assistant' ? undefined : setEdited;
  return (
    <>
      <QueryView query={query}>
        {(intakes) => {
          const intake = intakes.find(({ id }) => id === shownId);
          return intake ? (
            <OneIntake course={course} intake={intake} edit={edit} />
          ) : (
            <AllIntakes intakes={intakes} edit={edit} />
          );
        }}
      </QueryView>
      {edited && (
        <IntakeDialog
          courseId={course.id}
          intake={edited === 'new' ? undefined : edited}
          onClose={() => setEdited(null)}
        />
      )}
    </>
  );
}
