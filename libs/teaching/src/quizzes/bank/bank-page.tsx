import { useTaughtCourseOptions } from '@mirqat/courses';
import { PageHeading, UrlTabs, useLocale, useUrlDialog, useUrlState } from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { ImportToBankButton } from '../import/bank-transfer';
import { valuesOf } from '../questions/question-values';
import { NewQuestionDialog, SavedQuestionDialog } from './bank-question-dialog';
import { PassagesTab } from './passages-tab';
import { QuestionsTab } from './questions-tab';
import { SkillsTab } from './skills-tab';
import { text } from './text';
import { useBankFilter } from './use-bank-filter';

export function Component(): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const [adding, editing, duplicating] = [useUrlDialog('add'), useUrlDialog('edit'), useUrlDialog('duplicate')];
  const [editedId, duplicatedId] = [url.integer('edit'), url.integer('duplicate')];
  const filter = useBankFilter();
  const courseIds = useTaughtCourseOptions()?.map(({ value }) => Number(value)) ?? [];
  // Skills and passages belong to one course, and a new question to the one that is in view.
  const shownId = filter.courseId ?? courseIds[0];
  const courseId = filter.courseId ?? (courseIds.length === 1 ? courseIds[0] : undefined);
  const start = {
    ...valuesOf(undefined),
    courseId: String(courseId ?? ''),
    skill: filter.skill ?? '',
    difficulty: filter.difficulty ?? '',
  };

  const actions = (
    <>
      <ImportToBankButton courseId={courseId} />
      <Button
        variant="contained"
        color="secondary"
        startIcon={<Plus size={18} />}
        onClick={() => adding.open('question')}
      >
        {t(text.newQuestion)}
      </Button>
    </>
  );
  const courseTabs = shownId && [
    { value: 'skills', label: t(text.skills), content: <SkillsTab courseId={shownId} /> },
    { value: 'passages', label: t(text.passages), content: <PassagesTab courseId={shownId} /> },
  ];
  return (
    <>
      <PageHeading title={t(text.title)} subtitle={t(text.subtitle)} actions={actions} />
      <UrlTabs
        label={t(text.title)}
        tabs={[{ value: 'questions', label: t(text.questions), content: <QuestionsTab /> }, ...(courseTabs || [])]}
        resets={['q', 'skill', 'passage']}
      />
      {url.text('add') && <NewQuestionDialog start={start} draftKey="bank-question.new" onClose={adding.close} />}
      {editedId && <SavedQuestionDialog key={editedId} id={editedId} onClose={editing.close} />}
      {duplicatedId && <SavedQuestionDialog id={duplicatedId} isDuplicate onClose={duplicating.close} />}
    </>
  );
}
