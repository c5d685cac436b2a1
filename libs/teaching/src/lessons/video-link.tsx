import type { ManagedLessonResponse } from '@mirqat/api-client';
import { embedUrlOf, lessonFields, Problem, videoLinkFault, videoLinkRule } from '@mirqat/domain';
import { TextInput, useLocale } from '@mirqat/ui-rtl';
import { Alert, AlertTitle, Box } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { uploadPath } from '../uploads/upload-path';
import { mediaText as text } from './text';
import type { LessonFormState } from './use-lesson-form';

const LINK_FIELD = { ...lessonFields.video, label: text.videoLink };
const FRAME = { width: '100%', aspectRatio: '16 / 9', border: 0, borderRadius: 1, bgcolor: 'common.black' };

interface Props {
  form: LessonFormState;
  /** As it was saved. */
  lesson: ManagedLessonResponse | undefined;
}

function linkIn(typed: string): string | null {
  const link = videoLinkRule.parse(uploadPath(typed));
  return link instanceof Problem ? null : link;
}

/** The server never opens a link, so only the teacher's browser can tell that a file is not there. */
function FilePreview({ link }: { link: string }): ReactNode {
  const { t } = useLocale();
  const [hasFailed, setHasFailed] = useState(false);
  if (hasFailed) return <Alert severity="warning">{t(text.linkDidNotPlay)}</Alert>;
  return (
    <Box
      component="video"
      src={link}
      aria-label={t(text.video)}
      preload="metadata"
      controls
      playsInline
      onError={() => setHasFailed(true)}
      sx={FRAME}
    />
  );
}

/** What students will get from the link, or why the saved one gives them no video. */
export function LinkPreview({ form, lesson }: Props): ReactNode {
  const { t } = useLocale();
  const link = linkIn(useWatch({ control: form.control, name: 'videoUrl' }));
  if (link === null) return null;
  const [embedUrl, fault] = [embedUrlOf(link), videoLinkFault(link)];
  if (embedUrl)
    return <Box component="iframe" src={embedUrl} title={t(text.video)} referrerPolicy="strict-origin" sx={FRAME} />;
  if (!fault) return <FilePreview key={link} link={link} />;
  return (
    link === lesson?.playingLink && (
      <Alert severity="warning">
        <AlertTitle>{t(text.savedLinkUnplayable)}</AlertTitle>
        {t(fault.advice)}
      </Alert>
    )
  );
}

export function LinkInput({ form, lesson }: Props): ReactNode {
  const { t } = useLocale();
  function whyUnplayable(typed: string): string | undefined {
    const link = linkIn(typed);
    const fault = link !== null && link !== lesson?.playingLink && videoLinkFault(link);
    return fault ? t(fault.advice) : undefined;
  }
  return (
    <TextInput
      control={form.control}
      name="videoUrl"
      field={LINK_FIELD}
      hint={t(text.videoLinkHint)}
      check={({ videoUrl }) => whyUnplayable(videoUrl)}
      isOptional
      isLtr
    />
  );
}
