import { useListReleasesQuery, useUpdateReleaseMutation, type ReleaseResponse } from '@mirqat/api-client';
import { useSite } from '@mirqat/app-shell';
import { dayIn, itemFields, timeIn, timeOfDayRule } from '@mirqat/domain';
import {
  DataTable,
  EmptyState,
  FieldRow,
  FormDialog,
  isolate,
  Panel,
  QueryView,
  StatusChip,
  TextInput,
  useLocale,
  useRecordForm,
  UserText,
  words,
  type Column,
} from '@mirqat/ui-rtl';
import { Button, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { text } from './text';

function ReleaseDialog({
  intakeId,
  release,
  onClose,
}: {
  intakeId: number;
  release: ReleaseResponse;
  onClose: () => void;
}): ReactNode {
  const { t, pick, format } = useLocale();
  const { timezone } = useSite();
  const [update] = useUpdateReleaseMutation();
  const form = useRecordForm({
    record: release,
    valuesOf(saved) {
      const moment = saved?.opensAt ? new Date(saved.opensAt) : null;
      return { day: moment ? dayIn(timezone, moment) : '', time: moment ? timeIn(timezone, moment) : '' };
    },
    requestOf: ({ day, time }) => ({ opensAt: day ? `${day}T${time || '00:00'}` : null }),
    update: (releaseRequest, { id }) => update({ id: intakeId, itemId: id, releaseRequest }).unwrap(),
    onSaved: onClose,
  });
  const usual = t(text.usualHint, { moment: format.opening(release.usualOpensAt) });
  const title = t(text.changeDateOf, { title: isolate(pick(release.titleAr, release.title)) });
  return (
    <FormDialog form={form} title={title} submitLabel={t(words.save)} isWide onClose={onClose}>
      <FieldRow>
        <TextInput control={form.control} name="day" field={itemFields.opensAt} type="date" hint={usual} isOptional />
        <TextInput
          control={form.control}
          name="time"
          field={{ label: text.time, rule: timeOfDayRule }}
          type="time"
          isOptional
        />
      </FieldRow>
    </FormDialog>
  );
}

export function ReleaseList({ intakeId, mayEdit }: { intakeId: number; mayEdit: boolean }): ReactNode {
  const { t, pick, format } = useLocale();
  const query = useListReleasesQuery({ id: intakeId }, { refetchOnMountOrArgChange: true });
  const [edited, setEdited] = useState<ReleaseResponse | null>(null);
  const columns: Column<ReleaseResponse>[] = [
    { header: t(text.item), cell: ({ titleAr, title }) => <UserText>{pick(titleAr, title)}</UserText> },
    {
      header: t(text.opens),
      cell: ({ opensAt, usualOpensAt }) => (
        <span>
          {format.opening(opensAt ?? usualOpensAt)}{' '}
          {opensAt && <StatusChip tone="neutral">{t(text.ownDate)}</StatusChip>}
        </span>
      ),
    },
  ];
  if (mayEdit)
    columns.push({
      header: t(text.actions),
      isActions: true,
      cell: (release) => (
        <Button size="small" onClick={() => setEdited(release)}>
          {t(text.changeDate)}
        </Button>
      ),
    });
  return (
    <>
      <Typography color="textSecondary" sx={{ mb: 2 }}>
        {t(text.releasesHint)}
      </Typography>
      <Panel isFlush>
        <QueryView query={query}>
          {(rows) =>
            rows.length > 0 ? (
              <DataTable label={t(text.releases)} columns={columns} rows={rows} />
            ) : (
              <EmptyState title={t(text.noItems)} />
            )
          }
        </QueryView>
      </Panel>
      {edited && <ReleaseDialog intakeId={intakeId} release={edited} onClose={() => setEdited(null)} />}
    </>
  );
}
