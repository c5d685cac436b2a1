import type { ApiFailure, ManagedLessonResponse, UploadResponse } from '@mirqat/api-client';
import { titleFromFileName } from '@mirqat/domain';
import { Ltr, useLocale, useToasts } from '@mirqat/ui-rtl';
import { Alert, Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { UploadError } from '../uploads/send-file';
import { progressText } from '../uploads/text';
import { UploadField } from '../uploads/upload-field';
import { useVideoFormats } from '../uploads/video-state';
import { mediaText as text } from './text';
import type { LessonFormState } from './use-lesson-form';
import { LinkInput, LinkPreview } from './video-link';
import { useLiveVideo, VideoSummary } from './video-summary';

function Captioned({ caption, children }: { caption: string; children: ReactNode }): ReactNode {
  return (
    <Stack role="group" aria-label={caption} spacing={1} sx={{ p: 1.5, borderRadius: 1, bgcolor: 'wash.neutral' }}>
      <Typography variant="body2" sx={{ fontWeight: 700 }}>
        {caption}
      </Typography>
      {children}
    </Stack>
  );
}

function PlayingVideo({ lesson }: { lesson: ManagedLessonResponse }): ReactNode {
  const video = useLiveVideo(lesson.playingVideo);
  return (
    <Captioned caption={useLocale().t(text.playing)}>
      {video ? (
        <VideoSummary video={video} />
      ) : (
        <Typography variant="body2" sx={{ overflowWrap: 'anywhere' }}>
          <Ltr>{lesson.playingLink}</Ltr>
        </Typography>
      )}
    </Captioned>
  );
}

interface Props {
  form: LessonFormState;
  /** As it was saved. */
  lesson: ManagedLessonResponse | undefined;
  isInDialog?: boolean;
}

export function VideoField({ form, lesson, isInDialog = false }: Props): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [chosen, link] = useWatch({ control: form.control, name: ['video', 'videoUrl'] });
  const video = useLiveVideo(chosen);
  const hasPlaying = lesson !== undefined && (lesson.playingVideo ?? lesson.playingLink) !== null;
  // A saved choice takes over as soon as it can play, which may be while this form is open.
  const isPlaying = video?.id === lesson?.playingVideo?.id || (video?.id === lesson?.video?.id && video?.isPlayable);
  const isReplacing = hasPlaying && video !== null && !isPlaying;
  const isRemoving = hasPlaying && !video && !link.trim();

  function keepEarlier(): void {
    form.set('video', lesson?.playingVideo ?? null);
    form.set('videoUrl', lesson?.playingLink ?? '');
    if (lesson?.playingLink && lesson.duration) form.set('duration', String(lesson.duration));
  }

  function choose(upload: UploadResponse): void {
    form.set('video', upload);
    form.set('videoUrl', '');
    // Neither field is shown beside an upload.
    form.methods.clearErrors(['videoUrl', 'duration']);
    if (!form.methods.getValues('titleAr')) form.set('titleAr', titleFromFileName(upload.originalName));
  }

  const explain = ({ message, code }: ApiFailure): UploadError => ({
    title: t(isInDialog || code.includes('SOUND') ? progressText.failed : progressText.videoFailed),
    detail: message ?? t(isInDialog ? progressText.videoFailedInDialog : progressText.videoFailedOnPage),
  });

  return (
    <Stack spacing={2}>
      {isReplacing && <PlayingVideo lesson={lesson} />}
      {isReplacing ? (
        <Captioned caption={t(text.replacement)}>
          <VideoSummary video={video} />
        </Captioned>
      ) : (
        video && <VideoSummary video={video} />
      )}
      {isRemoving && <Alert severity="warning">{t(text.removalWarning)}</Alert>}
      {(isReplacing || isRemoving) && (
        <Button variant="outlined" size="small" onClick={keepEarlier}>
          {t(text.keepEarlier)}
        </Button>
      )}
      {!video && <LinkPreview form={form} lesson={lesson} />}
      <UploadField
        form={form}
        kind="video"
        label={t(text.chooseVideo)}
        soundLabel={t(text.chooseSound)}
        hint={`${useVideoFormats()} ${t(text.soundFormats)}`}
        explain={explain}
        onPicked={choose}
        onUploaded={(upload) => {
          choose(upload);
          toasts.success(t(upload.type === 'audio' ? progressText.uploaded : progressText.videoUploaded));
        }}
        onRemove={video && !isReplacing ? () => form.set('video', null) : undefined}
      />
      {!video && <LinkInput form={form} lesson={lesson} />}
    </Stack>
  );
}
