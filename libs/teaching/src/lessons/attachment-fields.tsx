import type { UploadResponse } from '@mirqat/api-client';
import {
  CAPTION_LABELS,
  CAPTION_LANGUAGES,
  lessonFields as fields,
  UPLOAD_LIMIT_MB,
  type CaptionLanguage,
} from '@mirqat/domain';
import { FileName, FilterSelect, isolate, TextInput, useLocale } from '@mirqat/ui-rtl';
import { Box, IconButton, Link, Stack } from '@mui/material';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { UploadField } from '../uploads/upload-field';
import { CaptionPreview } from './caption-preview';
import type { AttachedFile } from './lesson-values';
import { mediaText as text } from './text';
import type { LessonFormState } from './use-lesson-form';

const LINKS_FIELD = { ...fields.materials, label: text.links };

function FileRow({
  file,
  onRemove,
  children,
}: {
  file: AttachedFile;
  onRemove: () => void;
  children?: ReactNode;
}): ReactNode {
  const { t } = useLocale();
  return (
    <Stack
      direction="row"
      sx={{ alignItems: 'center', gap: 1, pl: 1.5, py: 0.5, borderRadius: 1, bgcolor: 'wash.neutral' }}
    >
      <Link
        href={`${file.url}/original`}
        download
        variant="body2"
        sx={{ flex: 1, minWidth: 64, overflowWrap: 'anywhere' }}
      >
        <FileName>{file.name}</FileName>
      </Link>
      {children && <Box sx={{ display: 'grid', width: 124, flexShrink: 0 }}>{children}</Box>}
      <IconButton aria-label={t(text.removeNamed, { name: isolate(file.name) })} onClick={onRemove}>
        <X size={18} />
      </IconButton>
    </Stack>
  );
}

export function MaterialsField({ form }: { form: LessonFormState }): ReactNode {
  const { t } = useLocale();
  const files = useWatch({ control: form.control, name: 'files' });
  const without = (url: string): AttachedFile[] => form.methods.getValues('files').filter((file) => file.url !== url);
  return (
    <Stack spacing={1.5}>
      {files.map((file) => (
        <FileRow key={file.url} file={file} onRemove={() => form.set('files', without(file.url))} />
      ))}
      <UploadField
        form={form}
        kind="document"
        label={t(text.attach)}
        hint={t(text.attachHint, { megabytes: UPLOAD_LIMIT_MB.document })}
        onUploaded={({ originalName: name, url }) => form.set('files', [...without(url), { name, url }])}
      />
      <TextInput
        control={form.control}
        name="materials"
        field={LINKS_FIELD}
        rows={2}
        hint={t(text.linksHint)}
        isOptional
      />
    </Stack>
  );
}

export function CaptionsField({ form }: { form: LessonFormState }): ReactNode {
  const { t } = useLocale();
  const captions = useWatch({ control: form.control, name: 'captions' });
  const isFree = (language: CaptionLanguage): boolean => !captions.some((caption) => caption.language === language);

  function add({ originalName: name, url }: UploadResponse): void {
    const others = form.methods.getValues('captions');
    const free = CAPTION_LANGUAGES.filter((candidate) => !others.some(({ language }) => language === candidate));
    // Files are often named like `lesson.en.srt`.
    const language = free.find((candidate) => name.toLowerCase().endsWith(`.${candidate}.vtt`)) ?? free[0];
    if (language) form.set('captions', [...others, { language, name, url }]);
  }

  return (
    <Stack spacing={1.5}>
      {captions.map((caption, index) => (
        <Stack key={index} spacing={1}>
          <FileRow
            file={caption}
            onRemove={() =>
              form.set(
                'captions',
                captions.filter((other) => other !== caption),
              )
            }
          >
            <FilterSelect
              label={t(text.languageOf, { name: isolate(caption.name) })}
              value={caption.language}
              options={CAPTION_LANGUAGES.filter((value) => value === caption.language || isFree(value)).map(
                (value) => ({
                  value,
                  label: CAPTION_LABELS[value],
                }),
              )}
              onChange={(language) =>
                form.set(
                  'captions',
                  captions.map((other) =>
                    other === caption ? { ...caption, language: language as CaptionLanguage } : other,
                  ),
                )
              }
            />
          </FileRow>
          <CaptionPreview
            key={caption.url}
            url={caption.url}
            label={t(text.firstCuesOf, { name: isolate(caption.name) })}
          />
        </Stack>
      ))}
      {CAPTION_LANGUAGES.some(isFree) && (
        <UploadField
          form={form}
          kind="caption"
          label={t(text.addCaptions)}
          hint={t(text.captionsHint)}
          onUploaded={add}
        />
      )}
    </Stack>
  );
}
