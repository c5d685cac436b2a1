import { useCreateContentMutation, useUpdateContentMutation, type ContentResponse } from '@mirqat/api-client';
import { useSite } from '@mirqat/app-shell';
import { contentFields, fillRefundWindow, isolate, REFUND_WINDOW_MARK, isSitePage } from '@mirqat/domain';
import { RichTextInput } from '@mirqat/editor';
import {
  fallbacks,
  FieldRow,
  FormDialog,
  Markdown,
  optionsFrom,
  Panel,
  SelectInput,
  TextInput,
  useLocale,
  useRecordForm,
  useToasts,
  words,
} from '@mirqat/ui-rtl';
import { Button, Stack } from '@mui/material';
import { Eye, ImagePlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useWatch, type UseFormReturn } from 'react-hook-form';
import { SiteMediaPicker } from '../site-picture-input';
import { statusNames, text, typeNames } from './text';

type Values = Pick<ContentResponse, 'titleAr' | 'title' | 'contentAr' | 'slug' | 'type' | 'status'> & {
  content: string;
};

function valuesOf(item: ContentResponse | undefined): Values {
  if (!item) return { titleAr: '', title: '', contentAr: '', content: '', slug: '', type: 'page', status: 'draft' };
  const { titleAr, title, contentAr, content, slug, type, status } = item;
  // The API gives the Arabic title where there is no English one.
  return { titleAr, title: title === titleAr ? '' : title, contentAr, content: content ?? '', slug, type, status };
}

function BodyInput({ methods, name }: { methods: UseFormReturn<Values>; name: 'contentAr' | 'content' }): ReactNode {
  const { t } = useLocale();
  const { control, setValue } = methods;
  const body = useWatch({ control, name });
  const [isPicking, setIsPicking] = useState(false);
  const [isPreviewed, setIsPreviewed] = useState(false);
  const { refundWindowDays } = useSite();
  const hint = t(text.refundMark, { mark: isolate(REFUND_WINDOW_MARK) });
  const shape = name === 'contentAr' ? { hint } : { isOptional: true };
  return (
    <Stack spacing={1}>
      <RichTextInput control={control} name={name} field={contentFields[name]} size="page" {...shape} />
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
        <Button size="small" startIcon={<ImagePlus size={18} />} onClick={() => setIsPicking(true)}>
          {t(text.insertPicture)}
        </Button>
        <Button
          size="small"
          startIcon={<Eye size={18} />}
          aria-pressed={isPreviewed}
          onClick={() => setIsPreviewed(!isPreviewed)}
        >
          {t(text.preview)}
        </Button>
      </Stack>
      {isPreviewed && (
        <Panel>
          <Markdown>{fillRefundWindow(body, refundWindowDays, t)}</Markdown>
        </Panel>
      )}
      {isPicking && (
        <SiteMediaPicker
          onPick={({ url }) => setValue(name, `${body}\n\n![](${url})`.trimStart(), { shouldDirty: true })}
          onClose={() => setIsPicking(false)}
        />
      )}
    </Stack>
  );
}

/** Without `item` it makes a new one. */
export function ContentDialog({ item, onClose }: { item?: ContentResponse; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [[create], [update]] = [useCreateContentMutation(), useUpdateContentMutation()];
  const form = useRecordForm({
    draftKey: `content.${item?.id ?? 'new'}`,
    fallback: item ? fallbacks.update : fallbacks.save,
    isLongWork: true,
    record: item,
    valuesOf,
    requestOf: (values) => values,
    create: (createContentRequest) => create({ createContentRequest }).unwrap(),
    update: (updateContentRequest, { id }) => update({ id, updateContentRequest }).unwrap(),
    onSaved() {
      toasts.success(t(item ? text.saved : text.created));
      onClose();
    },
  });
  const { control, methods } = form;
  const isAnnouncement = useWatch({ control, name: 'type' }) === 'announcement';
  const isBuiltIn = isSitePage(item?.slug ?? null);
  const types = optionsFrom(typeNames, t).filter(({ value }) => !isBuiltIn || value !== 'announcement');
  return (
    <FormDialog
      form={form}
      isWide
      title={t(item ? text.editTitle : text.add)}
      submitLabel={t(words.save)}
      errorTitle={t(item ? text.updateFailed : text.createFailed)}
      onClose={onClose}
    >
      <FieldRow>
        <TextInput control={control} name="titleAr" field={contentFields.titleAr} />
        <TextInput control={control} name="title" field={contentFields.title} isLtr isOptional />
      </FieldRow>
      <FieldRow>
        <SelectInput
          control={control}
          name="type"
          field={contentFields.type}
          options={types}
          hint={isAnnouncement ? t(text.bannerHint) : undefined}
        />
        <SelectInput
          control={control}
          name="status"
          field={contentFields.status}
          options={optionsFrom(statusNames, t)}
          hint={isBuiltIn ? t(text.builtInHint) : undefined}
        />
        {!isBuiltIn && (
          <TextInput
            control={control}
            name="slug"
            field={contentFields.slug}
            hint={t(item ? text.slugChangeHint : text.slugHint)}
            isOptional={!item}
            isLtr
          />
        )}
      </FieldRow>
      <BodyInput methods={methods} name="contentAr" />
      <BodyInput methods={methods} name="content" />
    </FormDialog>
  );
}
