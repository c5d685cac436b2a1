import { useListBankPassagesQuery, useRewriteBankPassageMutation, type PassageResponse } from '@mirqat/api-client';
import { quizWords } from '@mirqat/classroom';
import { TaughtCourseFilter } from '@mirqat/courses';
import { questionFields } from '@mirqat/domain';
import { RichTextInput } from '@mirqat/editor';
import {
  EmptyState,
  FormDialog,
  LinkButton,
  LIST_PAGE_SIZE,
  ListFilters,
  Pager,
  Panel,
  QueryView,
  SearchBox,
  useApiForm,
  useExistingPage,
  useLocale,
  useToasts,
  useUrlState,
  words,
} from '@mirqat/ui-rtl';
import { Button, Stack } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { PassageOpening } from '../questions/passage-picker';
import { shortName } from '../questions/short-name';
import { text as editorText } from '../questions/text';
import { passageText as text } from './text';

interface DialogProps {
  courseId: number;
  saved: PassageResponse;
  onClose: () => void;
}

function PassageDialog({ courseId, saved: { passageKey, passage, questionCount }, onClose }: DialogProps): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [rewrite] = useRewriteBankPassageMutation();
  const form = useApiForm({
    defaultValues: { passage },
    draftKey: `bank-passage.${courseId}.${passageKey}`,
    isLongWork: true,
    async submit(values) {
      if (values.passage !== passage)
        await rewrite({ rewritePassageRequest: { courseId, passageKey, ...values } }).unwrap();
      toasts.success(t(text.saved));
      onClose();
    },
  });
  return (
    <FormDialog {...{ form, onClose }} title={t(text.editTitle)} submitLabel={t(words.save)} isWide>
      <RichTextInput
        control={form.control}
        name="passage"
        field={questionFields.passage}
        size="block"
        hint={t(text.reaches, { questions: t(quizWords.questions, { count: questionCount }) })}
      />
    </FormDialog>
  );
}

export function PassagesTab({ courseId }: { courseId: number }): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const query = useListBankPassagesQuery({ courseId, q: url.text('q'), page: url.page, limit: LIST_PAGE_SIZE });
  useExistingPage(query, LIST_PAGE_SIZE);
  const [edited, setEdited] = useState<PassageResponse | null>(null);
  return (
    <>
      <ListFilters>
        <SearchBox label={t(editorText.searchPassages)} />
        <TaughtCourseFilter chosenId={courseId} />
      </ListFilters>
      <QueryView query={query} empty={<EmptyState title={t(editorText.noPassages)} description={t(text.noneHint)} />}>
        {({ items, total }) => (
          <Stack spacing={2}>
            {items.map((one) => (
              <Panel key={one.passageKey}>
                <PassageOpening>{one.passage}</PassageOpening>
                <Stack direction="row" sx={{ mt: 1.5, justifyContent: 'space-between' }}>
                  <LinkButton size="small" to={`/teacher/bank?course=${courseId}&passage=${one.passageKey}`}>
                    {t(quizWords.questions, { count: one.questionCount })}
                  </LinkButton>
                  <Button
                    size="small"
                    variant="outlined"
                    aria-label={`${t(words.edit)}: ${shortName(one.passage, 'markdown', t)}`}
                    onClick={() => setEdited(one)}
                  >
                    {t(words.edit)}
                  </Button>
                </Stack>
              </Panel>
            ))}
            <Pager total={total} pageSize={LIST_PAGE_SIZE} />
          </Stack>
        )}
      </QueryView>
      {edited && <PassageDialog courseId={courseId} saved={edited} onClose={() => setEdited(null)} />}
    </>
  );
}
