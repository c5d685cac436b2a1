import {
  useListBankSkillsQuery,
  useRenameBankSkillMutation,
  type BankSkillResponse,
  type DifficultyCountsResponse,
} from '@mirqat/api-client';
import { TaughtCourseFilter } from '@mirqat/courses';
import { bankFields, DIFFICULTIES, difficultyNames, foldText, questionFields } from '@mirqat/domain';
import {
  DataTable,
  EmptyState,
  FormDialog,
  isolate,
  LinkButton,
  ListFilters,
  Panel,
  QueryView,
  TextLink,
  useApiForm,
  useLocale,
  UserText,
  useToasts,
  words,
  type Column,
} from '@mirqat/ui-rtl';
import { Alert, Button, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { SkillInput } from '../questions/skill-input';
import { text as bankText, skillText as text } from './text';

function Counts({ counts }: { counts: DifficultyCountsResponse }): ReactNode {
  const { t, format } = useLocale();
  const levels = DIFFICULTIES.filter((level) => counts[level] > 0);
  return (
    <div>
      {format.number(counts.total)}
      <Typography variant="body2" color="textSecondary">
        {levels.map((level) => `${t(difficultyNames[level])} ${format.number(counts[level])}`).join(' · ')}
      </Typography>
    </div>
  );
}

function RenameDialog({ courseId, from, onClose }: { courseId: number; from: string; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [rename] = useRenameBankSkillMutation();
  const skills = useListBankSkillsQuery({ courseId }).currentData ?? [];
  const form = useApiForm({
    defaultValues: { to: from },
    async submit({ to }) {
      await rename({ renameSkillRequest: { courseId, from, to } }).unwrap();
      toasts.success(t(text.renamed));
      onClose();
    },
  });
  const typed = foldText(useWatch({ control: form.control, name: 'to' }));
  const other = skills.find(({ skill }) => skill !== from && foldText(skill) === typed);
  return (
    <FormDialog
      {...{ form, onClose }}
      title={t(text.renameTitle, { skill: isolate(from) })}
      submitLabel={t(other ? text.merge : words.save)}
    >
      <SkillInput
        control={form.control}
        name="to"
        field={bankFields.newSkill}
        courseId={courseId}
        hint={t(text.renameHint)}
      />
      {other && <Alert severity="warning">{t(text.merges, { from: isolate(from), to: isolate(other.skill) })}</Alert>}
    </FormDialog>
  );
}

export function SkillsTab({ courseId }: { courseId: number }): ReactNode {
  const { t, format } = useLocale();
  const query = useListBankSkillsQuery({ courseId });
  const [renamed, setRenamed] = useState<string | null>(null);
  const columns: Column<BankSkillResponse>[] = [
    {
      header: t(questionFields.skill.label),
      cell: ({ skill }) => (
        <TextLink to={`/teacher/bank?course=${courseId}&skill=${encodeURIComponent(skill)}`}>
          <UserText>{skill}</UserText>
        </TextLink>
      ),
    },
    { header: t(bankText.questions), cell: ({ total }) => format.number(total) },
    { header: t(text.forExams), cell: ({ exam }) => <Counts counts={exam} /> },
    { header: t(text.forPractice), cell: ({ practice }) => <Counts counts={practice} /> },
    {
      header: t(text.actions),
      isActions: true,
      cell: ({ skill }) => (
        <Button size="small" aria-label={`${t(text.rename)}: ${skill}`} onClick={() => setRenamed(skill)}>
          {t(text.rename)}
        </Button>
      ),
    },
  ];
  return (
    <>
      <ListFilters>
        <TaughtCourseFilter chosenId={courseId} />
        <LinkButton to={`/teacher/skills?course=${courseId}`}>{t(text.classReport)}</LinkButton>
      </ListFilters>
      <Panel isFlush>
        <QueryView query={query}>
          {(skills) =>
            skills.length === 0 ? (
              <EmptyState title={t(text.none)} description={t(text.noneHint)} />
            ) : (
              <DataTable
                label={t(bankText.skills)}
                columns={columns}
                rows={skills.map((row) => ({ ...row, id: row.skill }))}
              />
            )
          }
        </QueryView>
      </Panel>
      {renamed !== null && <RenameDialog courseId={courseId} from={renamed} onClose={() => setRenamed(null)} />}
    </>
  );
}
