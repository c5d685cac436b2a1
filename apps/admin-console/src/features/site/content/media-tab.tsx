import { useDeleteSiteMediaMutation, useListSiteMediaQuery, type SiteMediaResponse } from '@mirqat/api-client';
import { useSite } from '@mirqat/app-shell';
import { isolate } from '@mirqat/domain';
import {
  AutoGrid,
  ConfirmDialog,
  EmptyState,
  ListFilters,
  Pager,
  QueryView,
  SearchBox,
  useCopyLink,
  useExistingPage,
  useLocale,
  UserText,
  useToasts,
  useUrlState,
  words,
} from '@mirqat/ui-rtl';
import { Button, Paper, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { SiteMediaUploadButton, SitePicture } from '../site-picture-input';
import { text } from './text';

const PAGE_SIZE = 24;

function MediaCard({ media: { id, url, originalName, size, createdAt } }: { media: SiteMediaResponse }): ReactNode {
  const { t, format } = useLocale();
  const [{ storefrontUrl }, toasts] = [useSite(), useToasts()];
  const [remove] = useDeleteSiteMediaMutation();
  const [isDeleting, setIsDeleting] = useState(false);
  const copyLink = useCopyLink();
  return (
    <Paper component="article" aria-label={originalName} sx={{ p: 1.5, minWidth: 0 }}>
      <SitePicture url={url} alt="" height={140} />
      <Typography variant="subtitle1" noWrap sx={{ mt: 1 }}>
        <UserText>{originalName}</UserText>
      </Typography>
      <Stack direction="row" sx={{ justifyContent: 'space-between', typography: 'body2', color: 'text.secondary' }}>
        <span>{format.date(createdAt)}</span>
        <span>{format.bytes(size)}</span>
      </Stack>
      <Stack direction="row" sx={{ mt: 1, justifyContent: 'space-between' }}>
        <Button size="small" onClick={() => void copyLink(storefrontUrl + url)}>
          {t(words.copyLink)}
        </Button>
        <Button size="small" color="error" onClick={() => setIsDeleting(true)}>
          {t(words.delete)}
        </Button>
      </Stack>
      {isDeleting && (
        <ConfirmDialog
          isDestructive
          title={t(text.deleteMedia)}
          consequence={t(text.deleteConsequence, { title: isolate(originalName) })}
          confirmLabel={t(words.delete)}
          onConfirm={() =>
            remove({ id })
              .unwrap()
              .then(() => toasts.success(t(text.mediaDeleted)))
          }
          onClose={() => setIsDeleting(false)}
        />
      )}
    </Paper>
  );
}

export function MediaTab(): ReactNode {
  const { t } = useLocale();
  const [url, toasts] = [useUrlState(), useToasts()];
  const query = useListSiteMediaQuery({ q: url.text('q'), page: url.page, limit: PAGE_SIZE });
  useExistingPage(query, PAGE_SIZE);
  return (
    <>
      <ListFilters>
        <SearchBox label={t(text.searchMedia)} />
        <SiteMediaUploadButton onUploaded={() => toasts.success(t(text.uploaded))} />
      </ListFilters>
      <QueryView query={query} empty={<EmptyState title={t(text.noMedia)} description={t(text.mediaUse)} />}>
        {({ items, total }) => (
          <>
            <AutoGrid minWidth={220}>
              {items.map((media) => (
                <MediaCard key={media.id} media={media} />
              ))}
            </AutoGrid>
            <Pager total={total} pageSize={PAGE_SIZE} />
          </>
        )}
      </QueryView>
    </>
  );
}
