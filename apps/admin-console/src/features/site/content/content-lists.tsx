import {
  useDeleteContentMutation,
  useListContentQuery,
  useUpdateContentMutation,
  type ContentResponse,
  type ListContentApiArg,
} from '@mirqat/api-client';
import { useSite } from '@mirqat/app-shell';
import {
  CONTENT_STATUSES,
  CONTENT_TYPES,
  contentFields,
  DATE_SORTS,
  excerptOf,
  isolate,
  isSitePage,
  type ContentStatus,
} from '@mirqat/domain';
import {
  ConfirmDialog,
  EmptyState,
  fallbacks,
  FilterSelect,
  LIST_PAGE_SIZE,
  ListFilters,
  ListPanel,
  Ltr,
  optionsFrom,
  SearchBox,
  SortSelect,
  StatusChip,
  useLocale,
  UserText,
  useToasts,
  useUrlState,
  words,
  type Column,
  type Tone,
} from '@mirqat/ui-rtl';
import { Box, Button, Link, Switch, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { ContentDialog } from './content-dialog';
import { statusNames, text, typeNames } from './text';

const TONES: Record<ContentStatus, Tone> = { draft: 'warning', published: 'success', archived: 'neutral' };

interface TableProps {
  label: string;
  filters: ListContentApiArg;
  /** Those that stand before the status and the actions. */
  columns: Column<ContentResponse>[];
}

function ContentTable({ label, filters, columns }: TableProps): ReactNode {
  const { t, pick } = useLocale();
  const [url, toasts] = [useUrlState(), useToasts()];
  const items = useListContentQuery({ ...filters, page: url.page, limit: LIST_PAGE_SIZE });
  const [remove] = useDeleteContentMutation();
  const [doomed, setDoomed] = useState<ContentResponse | null>(null);
  const edit = (id?: number): void => url.update({ edit: id, page: url.text('page') }, { replace: true });
  const listed = items.currentData?.items.find(({ id }) => id === url.integer('edit'));
  // Another admin's change can take the item out of this list, which must not close the dialog on what was typed.
  const [held, setHeld] = useState(listed);
  if (listed && listed !== held) setHeld(listed);
  const edited = held?.id === url.integer('edit') ? held : undefined;
  const actions = (item: ContentResponse): ReactNode => (
    <>
      <Button size="small" onClick={() => edit(item.id)}>
        {t(words.edit)}
      </Button>
      {!isSitePage(item.slug) && (
        <Button size="small" color="error" onClick={() => setDoomed(item)}>
          {t(words.delete)}
        </Button>
      )}
    </>
  );
  return (
    <>
      <ListPanel
        label={label}
        query={items}
        pageSize={LIST_PAGE_SIZE}
        empty={<EmptyState title={t(text.noMatch)} />}
        columns={[
          ...columns,
          {
            header: t(contentFields.status.label),
            cell: ({ status }) => <StatusChip tone={TONES[status]}>{t(statusNames[status])}</StatusChip>,
          },
          { header: t(text.actions), cell: actions, isActions: true },
        ]}
      />
      {edited && <ContentDialog item={edited} onClose={() => edit()} />}
      {doomed && (
        <ConfirmDialog
          isDestructive
          title={t(text.deleteTitle)}
          consequence={t(text.deleteConsequence, { title: isolate(pick(doomed.titleAr, doomed.title)) })}
          confirmLabel={t(words.delete)}
          errorTitle={t(text.deleteFailed)}
          fallback={fallbacks.delete}
          onConfirm={() =>
            remove({ id: doomed.id })
              .unwrap()
              .then(() => toasts.success(t(text.deleted)))
          }
          onClose={() => setDoomed(null)}
        />
      )}
    </>
  );
}

function Title({ item }: { item: ContentResponse }): ReactNode {
  return (
    <strong>
      <UserText>{useLocale().pick(item.titleAr, item.title)}</UserText>
    </strong>
  );
}

export function ContentTab(): ReactNode {
  const { t, pick, format } = useLocale();
  const url = useUrlState();
  const [type, status] = [url.choice('type', CONTENT_TYPES), url.choice('status', CONTENT_STATUSES)];
  const summary = (item: ContentResponse): ReactNode => (
    <Box sx={{ maxWidth: { md: 440 } }}>
      <Title item={item} />
      <Typography variant="body2" color="textSecondary">
        <UserText>{excerptOf(pick(item.contentAr, item.content) ?? '')}</UserText>
      </Typography>
    </Box>
  );
  const history = ({ updatedAt, createdBy }: ContentResponse): ReactNode => (
    <div>
      {format.date(updatedAt)}
      {createdBy && (
        <Typography variant="body2" color="textSecondary">
          {t(text.createdBy, { name: isolate(createdBy) })}
        </Typography>
      )}
    </div>
  );
  return (
    <>
      <ListFilters>
        <SearchBox label={t(text.search)} />
        <FilterSelect
          label={t(contentFields.type.label)}
          value={type ?? ''}
          options={[{ value: '', label: t(text.allTypes) }, ...optionsFrom(typeNames, t)]}
          onChange={(value) => url.update({ type: value })}
        />
        <FilterSelect
          label={t(contentFields.status.label)}
          value={status ?? ''}
          options={[{ value: '', label: t(text.allStatuses) }, ...optionsFrom(statusNames, t)]}
          onChange={(value) => url.update({ status: value })}
        />
        <SortSelect sorts={DATE_SORTS} />
      </ListFilters>
      <ContentTable
        label={t(text.title)}
        filters={{ q: url.text('q'), type, status, sort: url.choice('sort', DATE_SORTS) }}
        columns={[
          { header: t(text.title), cell: summary },
          { header: t(contentFields.type.label), cell: (item) => t(typeNames[item.type]) },
          { header: t(text.updated), cell: history },
        ]}
      />
    </>
  );
}

export function PagesTab(): ReactNode {
  const { t, pick } = useLocale();
  const [{ storefrontUrl }, toasts] = [useSite(), useToasts()];
  const [update] = useUpdateContentMutation();
  const setInFooter = (id: number, isInFooter: boolean): void =>
    void update({ id, updateContentRequest: { isInFooter } })
      .unwrap()
      .then(
        () => toasts.success(t(text.saved)),
        (error: unknown) => toasts.failure(error, t(text.updateFailed)),
      );
  const address = ({ path, status }: ContentResponse): ReactNode =>
    status === 'published' ? (
      <Link href={storefrontUrl + path} target="_blank">
        <Ltr>{path}</Ltr>
      </Link>
    ) : (
      <Ltr>{path}</Ltr>
    );
  const footerLabel = t(contentFields.isInFooter.label);
  const footerSwitch = ({ id, isInFooter, titleAr, title }: ContentResponse): ReactNode => (
    <Switch
      checked={isInFooter}
      onChange={(_event, isOn) => setInFooter(id, isOn)}
      slotProps={{ input: { role: 'switch', 'aria-label': `${footerLabel}: ${pick(titleAr, title)}` } }}
    />
  );
  return (
    <ContentTable
      label={t(text.pages)}
      filters={{ pagesOnly: true }}
      columns={[
        { header: t(text.page), cell: (item) => <Title item={item} /> },
        { header: t(text.path), cell: address },
        { header: footerLabel, cell: footerSwitch },
      ]}
    />
  );
}
