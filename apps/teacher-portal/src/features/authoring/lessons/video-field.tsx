import { useGetUploadQuery, type ApiFailure, type UploadResponse } from '@mirqat/api-client';
import { embedUrlOf, lessonFields as fields, titleFromFileName } from '@mirqat/domain';
import { Ltr, TextInput, useLocale, UserText, useToasts } from '@mirqat/ui-rtl';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { VideoPreview } from '../uploads/file-picture';
import type { UploadError } from '../uploads/send-file';
import { progressText, stateText } from '../uploads/text';
import { UploadField } from '../uploads/upload-field';
import {
  isConverting,
  useConversionUpdates,
  useVideoFormats,
  VideoFailure,
  VideoStateChip,
} from '../uploads/video-state';
import { mediaText as text } from './text';
import type { LessonFormState } from './use-lesson-form';

const LINK_FIELD = { ...fields.video, label: text.videoLink };

function ChosenVideo({ chosen, hasEarlier }: { chosen: UploadResponse; hasEarlier: boolean }): ReactNode {
  const { t, format } = useLocale();
  const query = useGetUploadQuery({ id: chosen.id });
  const video = query.currentData ?? chosen;
  useConversionUpdates(query, [video]);
  return (
    <Stack spacing={1}>
      {video.isPlayable && <VideoPreview url={video.url} posterUrl={video.posterUrl} label={t(text.video)} />}
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1, typography: 'body2' }}>
        <Box sx={{ minWidth: 0, fontWeight: 500 }}>
          <UserText>{video.originalName}</UserText>
        </Box>
        {video.durationSeconds !== null && <Ltr>{format.clock(video.durationSeconds)}</Ltr>}
        <VideoStateChip video={video} />
      </Stack>
      {isConverting(video) && (
        <Typography variant="body2" color="textSecondary">
          {t(video.isPlayable ? stateText.playsMeanwhile : stateText.playsLater)}{' '}
          {!video.isPlayable && hasEarlier && t(text.earlierPlays)}
        </Typography>
      )}
      <VideoFailure video={video} />
    </Stack>
  );
}

interface Props {
  form: LessonFormState;
  /** The saved lesson has a video that students can watch. */
  hasEarlier: boolean;
  isInDialog?: boolean;
}

export function VideoField({ form, hasEarlier, isInDialog = false }: Props): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [video, link] = useWatch({ control: form.control, name: ['video', 'videoUrl'] });
  const embedUrl = video ? null : embedUrlOf(link.trim());

  function choose(upload: UploadResponse): void {
    form.set('video', upload);
    form.set('videoUrl', '');
    // Neither field is shown beside an upload.
    form.methods.clearErrors(['videoUrl', 'duration']);
    if (!form.methods.getValues('titleAr')) form.set('titleAr', titleFromFileName(upload.originalName));
  }

  const explain = ({ message }: ApiFailure): UploadError => ({
    title: t(isInDialog ? progressText.failed : progressText.videoFailed),
    detail: message ?? t(isInDialog ? progressText.videoFailedInDialog : progressText.videoFailedOnPage),
  });

  return (
    <Stack spacing={2}>
      {video && <ChosenVideo chosen={video} hasEarlier={hasEarlier} />}
      {embedUrl && (
        <Box
          component="iframe"
          src={embedUrl}
          title={t(text.video)}
          referrerPolicy="strict-origin"
          sx={{ width: '100%', aspectRatio: '16 / 9', border: 0, borderRadius: 1, bgcolor: 'common.black' }}
        />
      )}
      <UploadField
        form={form}
        kind="video"
        label={t(text.chooseVideo)}
        hint={useVideoFormats()}
        explain={explain}
        onPicked={choose}
        onUploaded={(upload) => {
          choose(upload);
          toasts.success(t(progressText.videoUploaded));
        }}
        onRemove={video ? () => form.set('video', null) : undefined}
      />
      {!video && (
        <TextInput
          control={form.control}
          name="videoUrl"
          field={LINK_FIELD}
          hint={t(text.videoLinkHint)}
          isOptional
          isLtr
        />
      )}
    </Stack>
  );
}
