import { useListBankQuestionsQuery, type BankFilter } from '@mirqat/api-client';
import { MAX_TICKED_QUESTIONS } from '@mirqat/domain';
import {
  EmptyState,
  LIST_PAGE_SIZE,
  Pager,
  Panel,
  QueryView,
  useExistingPage,
  useLocale,
  useUrlDialog,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Alert, Box, Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { ExportBankButton } from '../import/bank-transfer';
import { BankFilters } from './bank-filters';
import { BulkDeleteDialog, BulkEditDialog, BulkTransferDialog } from './bulk-dialogs';
import { QuestionRow } from './question-row';
import { SelectionBar, type BulkAction, type Selection } from './selection-bar';
import { text } from './text';
import { UNFILTERED, useBankFilter } from './use-bank-filter';

function NoQuestions({ filter }: { filter: BankFilter }): ReactNode {
  const { t } = useLocale();
  const [url, adding] = [useUrlState(), useUrlDialog('add')];
  const isNarrowed = Object.values({ ...filter, courseId: undefined }).some(Boolean);
  const action = (
    <Button variant="outlined" onClick={() => (isNarrowed ? url.update(UNFILTERED) : adding.open('question'))}>
      {t(isNarrowed ? text.clearFilters : text.writeFirst)}
    </Button>
  );
  if (isNarrowed) return <EmptyState title={t(text.noMatch)} action={action} />;
  return <EmptyState title={t(text.empty)} description={t(text.emptyHint)} action={action} />;
}

export function QuestionsTab(): ReactNode {
  const { t } = useLocale();
  const filter = useBankFilter();
  const query = useListBankQuestionsQuery({ ...filter, page: useUrlState().page, limit: LIST_PAGE_SIZE });
  useExistingPage(query, LIST_PAGE_SIZE);
  const [selection, setSelection] = useState<Selection>([]);
  const [action, setAction] = useState<BulkAction | null>(null);

  function clear(): void {
    setSelection([]);
    setAction(null);
  }
  // A selection belongs to the filters that it was made under.
  const filterKey = JSON.stringify(filter);
  const [selectedUnder, setSelectedUnder] = useState(filterKey);
  if (filterKey !== selectedUnder) {
    setSelectedUnder(filterKey);
    clear();
  }

  const ticked = selection === 'all' ? [] : selection;
  function tick(ids: number[], isOn: boolean): void {
    const others = ticked.filter((id) => !ids.includes(id));
    setSelection(isOn ? [...others, ...ids].slice(0, MAX_TICKED_QUESTIONS) : others);
  }
  const isBankEmpty = query.currentData?.total === 0 && !Object.values(filter).some(Boolean);
  const bulk = {
    filter: selection === 'all' ? filter : { ...filter, ids: selection },
    onDone: clear,
    onClose: () => setAction(null),
  };

  return (
    <>
      {!isBankEmpty && <BankFilters />}
      {filter.noCourse && (
        <Alert severity="info" sx={{ mb: 2 }}>
          {t(text.noCourseHint)}
        </Alert>
      )}
      <Panel isFlush>
        <QueryView query={query} empty={<NoQuestions filter={filter} />}>
          {({ items, total }) => (
            <>
              <SelectionBar
                {...{ selection, total }}
                pageIds={items.map(({ id }) => id)}
                onTick={tick}
                onSelect={setSelection}
                onAct={setAction}
              >
                <ExportBankButton filters={filter} />
              </SelectionBar>
              <Box component="ul" aria-label={t(text.questions)} sx={{ m: 0, p: 0, listStyle: 'none' }}>
                {items.map((question) => (
                  <QuestionRow
                    key={question.id}
                    question={question}
                    isTicked={selection === 'all' || ticked.includes(question.id)}
                    onTick={selection === 'all' ? undefined : (isOn) => tick([question.id], isOn)}
                  />
                ))}
              </Box>
              <Pager total={total} pageSize={LIST_PAGE_SIZE} />
            </>
          )}
        </QueryView>
      </Panel>
      {action === 'edit' && <BulkEditDialog {...bulk} />}
      {(action === 'move' || action === 'copy') && <BulkTransferDialog action={action} {...bulk} />}
      {action === 'delete' && <BulkDeleteDialog {...bulk} />}
    </>
  );
}
