import { useGetGradebookQuery } from '@mirqat/api-client';
import { gradebookText, ITEM_KINDS } from '@mirqat/domain';
import { ExportButtons } from '@mirqat/downloads';
import {
  EmptyState,
  FilterSelect,
  LIST_PAGE_SIZE,
  ListFilters,
  Pager,
  Panel,
  QueryView,
  SearchBox,
  useExistingPage,
  useLocale,
  useUrlDialog,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Alert } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useEditedCourse } from '../editor/edited-course';
import { TabHeading } from '../editor/tab-heading';
import { IntakeFilter } from '../intakes/intake-select';
import type { Cell } from './grade';
import { GradeDialog } from './grade-dialog';
import { GradeGrid } from './grade-grid';
import { StudentDialog } from './student-dialog';
import { kindFilterNames, text } from './text';

export function Component(): ReactNode {
  const { t } = useLocale();
  const [{ id }, url, studentDialog] = [useEditedCourse(), useUrlState(), useUrlDialog('student')];
  const [cell, setCell] = useState<Cell | null>(null);
  const filters = { q: url.text('q'), intakeId: url.integer('intake'), kind: url.choice('kind', ITEM_KINDS) };
  // Marking is done on other pages, so coming back always reads it again.
  const query = useGetGradebookQuery(
    { id, ...filters, page: url.page, limit: LIST_PAGE_SIZE },
    { refetchOnMountOrArgChange: true },
  );
  useExistingPage(query, LIST_PAGE_SIZE);
  const userId = url.integer('student');
  const empty =
    (filters.q ?? filters.intakeId) ? (
      <EmptyState title={t(text.noMatch)} />
    ) : (
      <EmptyState title={t(text.nobody)} description={t(text.nobodyHint)} />
    );
  return (
    <>
      <TabHeading
        title={t(text.title)}
        subtitle={t(text.hint)}
        actions={<ExportButtons path={`/api/teacher/courses/${id}/gradebook/export`} filters={filters} />}
      />
      <ListFilters>
        <SearchBox label={t(text.search)} />
        <IntakeFilter courseId={id} />
        <FilterSelect
          label={t(gradebookText.kind)}
          value={filters.kind ?? ''}
          options={[
            { value: '', label: t(text.allKinds) },
            ...ITEM_KINDS.map((value) => ({ value, label: t(kindFilterNames[value]) })),
          ]}
          onChange={(kind) => url.update({ kind })}
        />
      </ListFilters>
      {filters.kind && query.currentData?.columns.length === 0 && (
        <Alert severity="info" sx={{ mb: 2 }}>
          {t(text.noItems)}
        </Alert>
      )}
      <Panel isFlush>
        <QueryView query={query} empty={empty}>
          {(book) => (
            <>
              <GradeGrid book={book} onOpenStudent={studentDialog.open} onOpenCell={setCell} />
              <Pager total={book.total} pageSize={LIST_PAGE_SIZE} />
            </>
          )}
        </QueryView>
      </Panel>
      {userId && <StudentDialog courseId={id} userId={userId} onOpenCell={setCell} onClose={studentDialog.close} />}
      {cell && <GradeDialog courseId={id} cell={cell} onClose={() => setCell(null)} />}
    </>
  );
}
