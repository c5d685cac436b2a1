import { useGetStorageQuery, useListUploadsQuery, type StoreDispatch } from '@mirqat/api-client';
import { UPLOAD_LIMIT_MB } from '@mirqat/domain';
import {
  AutoGrid,
  EmptyState,
  LinkButton,
  ListFilters,
  PageHeading,
  Pager,
  Panel,
  QueryView,
  SearchBox,
  UrlTabs,
  useLocale,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Box, LinearProgress, Skeleton, Stack, Typography } from '@mui/material';
import { FileText, Film, Headphones, Image } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDispatch } from 'react-redux';
import { DropZone } from './drop-zone';
import { FileCard } from './file-card';
import { QueuePanel, UnfinishedPanel } from './queue-panel';
import { VIDEO_LIMIT } from './send-file';
import { text } from './text';
import { queueUploads } from './upload-queue';
import { useConversionUpdates, useVideoFormats } from './video-state';

const SHELVES = ['video', 'audio', 'image', 'document'] as const;
const PAGE_SIZE = 24;
const NEARLY_FULL_PERCENT = 90;

function Storage(): ReactNode {
  const { t, format } = useLocale();
  return (
    <Panel>
      <QueryView query={useGetStorageQuery()} skeleton={<Skeleton height={44} />}>
        {({ usedSpace, totalSpace }) => {
          const percent = Math.min((usedSpace / totalSpace) * 100, 100);
          const isLow = percent >= NEARLY_FULL_PERCENT;
          return (
            <Stack spacing={1}>
              <Stack direction="row" sx={{ flexWrap: 'wrap', justifyContent: 'space-between', gap: 1 }}>
                <Typography variant="subtitle1">{t(text.storage)}</Typography>
                <Typography color="textSecondary">
                  {t(text.storageUse, { used: format.bytes(usedSpace), total: format.bytes(totalSpace) })}
                </Typography>
              </Stack>
              <LinearProgress
                variant="determinate"
                value={percent}
                color={isLow ? 'error' : 'primary'}
                aria-label={t(text.storage)}
              />
              {isLow && (
                <Typography variant="body2" color="error">
                  {t(text.storageLow)}
                </Typography>
              )}
            </Stack>
          );
        }}
      </QueryView>
    </Panel>
  );
}

function DropZones(): ReactNode {
  const { t } = useLocale();
  const dispatch = useDispatch<StoreDispatch>();
  const zones = [
    { kind: 'video', icon: Film, title: text.dropVideos, button: text.chooseVideos, hint: useVideoFormats() },
    {
      kind: 'audio',
      icon: Headphones,
      title: text.dropSounds,
      button: text.chooseSounds,
      hint: t(text.soundHint, VIDEO_LIMIT),
    },
    {
      kind: 'image',
      icon: Image,
      title: text.dropImages,
      button: text.chooseImages,
      hint: t(text.imageHint, { megabytes: UPLOAD_LIMIT_MB.image }),
    },
    {
      kind: 'document',
      icon: FileText,
      title: text.dropDocuments,
      button: text.chooseDocuments,
      hint: t(text.documentHint, { megabytes: UPLOAD_LIMIT_MB.document }),
    },
  ] as const;
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 2,
        gridTemplateColumns: { sm: 'repeat(2, minmax(0, 1fr))', lg: 'repeat(4, minmax(0, 1fr))' },
      }}
    >
      {zones.map(({ kind, icon, title, button, hint }) => (
        <DropZone
          key={kind}
          {...{ kind, icon, hint }}
          title={t(title)}
          buttonLabel={t(button)}
          onFiles={(files) => queueUploads(files, { kind, dispatch, t })}
        />
      ))}
    </Box>
  );
}

function Files({ shelf }: { shelf: (typeof SHELVES)[number] }): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const files = useListUploadsQuery({ type: shelf, q: url.text('q'), page: url.page, limit: PAGE_SIZE });
  useConversionUpdates(files, files.data?.items);
  const upload = (
    <LinkButton to="/teacher/uploads" variant="outlined">
      {t(text.uploadSome)}
    </LinkButton>
  );
  return (
    <div>
      <ListFilters>
        <SearchBox label={t(text.search)} />
      </ListFilters>
      <QueryView query={files} empty={<EmptyState title={t(text.none)} action={upload} />}>
        {({ items, total }) => (
          <>
            <AutoGrid minWidth={230}>
              {items.map((file) => (
                <FileCard key={file.id} file={file} />
              ))}
            </AutoGrid>
            <Pager total={total} pageSize={PAGE_SIZE} />
          </>
        )}
      </QueryView>
    </div>
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  const uploading = (
    <Stack spacing={3}>
      <QueuePanel />
      <UnfinishedPanel />
      <DropZones />
    </Stack>
  );
  const tabs = [
    { value: 'upload', label: t(text.uploadTab), content: uploading },
    ...SHELVES.map((shelf) => ({ value: shelf, label: t(text[shelf]), content: <Files shelf={shelf} /> })),
  ];
  return (
    <>
      <PageHeading
        back={{ to: '/teacher/dashboard', label: t(text.back) }}
        title={t(text.title)}
        subtitle={t(text.intro)}
      />
      <Stack spacing={3}>
        <Storage />
        <div>
          <UrlTabs label={t(text.title)} tabs={tabs} />
        </div>
      </Stack>
    </>
  );
}
