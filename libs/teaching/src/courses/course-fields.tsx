import { useListCategoriesQuery } from '@mirqat/api-client';
import { useSite } from '@mirqat/app-shell';
import { courseFields as fields, FILE_URL_PREFIX, isAddress, UPLOAD_LIMIT_MB } from '@mirqat/domain';
import { RichTextInput } from '@mirqat/editor';
import {
  CourseCover,
  FieldRow,
  levelNames,
  optionsFrom,
  QueryView,
  SelectInput,
  TextInput,
  useLocale,
} from '@mirqat/ui-rtl';
import { Skeleton, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { UploadField } from '../uploads/upload-field';
import { text } from './text';
import type { CourseFormState } from './use-course-form';

const COVER_LINK_FIELD = { ...fields.cover, label: text.coverLink };

interface Props {
  form: CourseFormState;
}

export function AboutFields({
  form: { control },
  needsDescription = false,
}: Props & { needsDescription?: boolean }): ReactNode {
  const { t, pick } = useLocale();
  return (
    <Stack spacing={2.5}>
      <FieldRow>
        <TextInput control={control} name="titleAr" field={fields.titleAr} />
        <TextInput control={control} name="title" field={fields.title} isOptional isLtr />
      </FieldRow>
      <RichTextInput
        control={control}
        name="descriptionAr"
        field={fields.descriptionAr}
        isOptional={!needsDescription}
        size="block"
      />
      <RichTextInput control={control} name="description" field={fields.description} isOptional size="block" />
      <FieldRow>
        <QueryView query={useListCategoriesQuery()} skeleton={<Skeleton height={76} />}>
          {(categories) => (
            <SelectInput
              control={control}
              name="categoryId"
              field={fields.categoryId}
              isOptional
              options={categories.map(({ id, nameAr, name }) => ({ value: String(id), label: pick(nameAr, name) }))}
            />
          )}
        </QueryView>
        <SelectInput control={control} name="level" field={fields.level} options={optionsFrom(levelNames, t)} />
      </FieldRow>
    </Stack>
  );
}

export function PriceFields({ form: { control } }: Props): ReactNode {
  const { t, format } = useLocale();
  const share = format.percent(useSite().teacherSharePercent);
  const amount = { control, inputMode: 'decimal', endAdornment: format.currencySign } as const;
  return (
    <>
      <TextInput {...amount} name="price" field={fields.price} hint={t(text.shareHint, { share })} />
      <TextInput
        {...amount}
        name="originalPrice"
        field={fields.originalPrice}
        hint={t(text.originalPriceHint)}
        isOptional
      />
    </>
  );
}

export function CoverField({ form }: Props): ReactNode {
  const { t } = useLocale();
  const url = useWatch({ control: form.control, name: 'thumbnailUrl' }).trim();
  return (
    <Stack spacing={2}>
      {isAddress(url) && <CourseCover url={url} sx={{ maxWidth: 340, borderRadius: 1 }} />}
      <UploadField
        form={form}
        kind="image"
        label={t(text.chooseCover)}
        hint={t(text.coverHint, { megabytes: UPLOAD_LIMIT_MB.image })}
        onUploaded={(upload) => form.set('thumbnailUrl', upload.url)}
        onRemove={url ? () => form.set('thumbnailUrl', '') : undefined}
      />
      {!url.startsWith(FILE_URL_PREFIX) && (
        <TextInput control={form.control} name="thumbnailUrl" field={COVER_LINK_FIELD} isOptional isLtr />
      )}
    </Stack>
  );
}
