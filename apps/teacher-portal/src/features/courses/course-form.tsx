import { useListCategoriesQuery, type CreateCourseRequest, type ManagedCourseResponse } from '@mirqat/api-client';
import { useSite } from '@mirqat/app-shell';
import { courseFields as fields } from '@mirqat/domain';
import {
  CourseCover,
  FieldRow,
  Form,
  levelNames,
  optionsFrom,
  Panel,
  QueryView,
  SelectInput,
  SwitchInput,
  TextInput,
  useApiForm,
  useLocale,
  WithSidebar,
} from '@mirqat/ui-rtl';
import { Skeleton, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import { courseRequest, courseValues, type CourseValues } from './course-values';
import { FormFooter, type FormWording } from './form-footer';
import { text } from './text';
import { UploadField } from './upload-field';
import { useUpload } from './use-upload';

interface Section {
  control: Control<CourseValues>;
}

function Basics({ control }: Section): ReactNode {
  const { t, pick } = useLocale();
  return (
    <Panel title={t(text.basics)}>
      <Stack spacing={2.5}>
        <FieldRow>
          <TextInput control={control} name="titleAr" field={fields.titleAr} />
          <TextInput control={control} name="title" field={fields.title} isOptional isLtr />
        </FieldRow>
        <TextInput control={control} name="descriptionAr" field={fields.descriptionAr} rows={3} />
        <TextInput control={control} name="description" field={fields.description} rows={2} isOptional isLtr />
        <FieldRow>
          <QueryView query={useListCategoriesQuery()} skeleton={<Skeleton height={76} />}>
            {(categories) => (
              <SelectInput
                control={control}
                name="categoryId"
                field={fields.categoryId}
                options={categories.map(({ id, nameAr, name }) => ({ value: String(id), label: pick(nameAr, name) }))}
              />
            )}
          </QueryView>
          <SelectInput control={control} name="level" field={fields.level} options={optionsFrom(levelNames, t)} />
        </FieldRow>
      </Stack>
    </Panel>
  );
}

function Details({ control }: Section): ReactNode {
  const { t } = useLocale();
  return (
    <Panel title={t(text.details)}>
      <Stack spacing={2.5}>
        <TextInput
          control={control}
          name="objectives"
          field={fields.objectives}
          rows={3}
          hint={t(text.onePerLine)}
          isOptional
        />
        <TextInput
          control={control}
          name="requirements"
          field={fields.requirements}
          rows={2}
          hint={t(text.onePerLine)}
          isOptional
        />
        <TextInput control={control} name="targetAudience" field={fields.targetAudience} rows={1} isOptional />
        <TextInput control={control} name="duration" field={fields.duration} hint={t(text.durationHint)} isOptional />
      </Stack>
    </Panel>
  );
}

function Pricing({ control }: Section): ReactNode {
  const { t, format } = useLocale();
  const share = format.percent(useSite().teacherSharePercent);
  const amount = { control, inputMode: 'decimal', endAdornment: format.currencySign } as const;
  return (
    <Panel title={t(text.pricing)}>
      <Stack spacing={2.5}>
        <TextInput {...amount} name="price" field={fields.price} hint={t(text.shareHint, { share })} />
        <TextInput {...amount} name="originalPrice" field={fields.originalPrice} isOptional />
        <SwitchInput control={control} name="trialEnabled" field={fields.trialEnabled} hint={t(text.trialHint)} />
      </Stack>
    </Panel>
  );
}

interface Props extends FormWording {
  course?: ManagedCourseResponse;
  save: (request: CreateCourseRequest) => Promise<void>;
}

/** The one form for creating and editing a course. */
export function CourseForm({ course, save, ...wording }: Props): ReactNode {
  const { t } = useLocale();
  const form = useApiForm({
    draftKey: `course.${course?.id ?? 'new'}`,
    defaultValues: courseValues(course, t),
    submit: (values) => save(courseRequest(values)),
  });
  const { control, methods } = form;
  const coverUrl = useWatch({ control, name: 'thumbnailUrl' });
  const upload = useUpload('image', ({ url }) => methods.setValue('thumbnailUrl', url));
  const sidebar = (
    <>
      <Pricing control={control} />
      <Panel title={t(text.cover)}>
        <CourseCover url={coverUrl} sx={{ mb: 2, borderRadius: 1 }} />
        <UploadField
          upload={upload}
          label={text.chooseCover}
          hint={text.coverHint}
          onRemove={coverUrl ? () => methods.setValue('thumbnailUrl', '') : undefined}
        />
      </Panel>
    </>
  );
  return (
    <Form form={form}>
      <WithSidebar sidebar={sidebar}>
        <Basics control={control} />
        <Details control={control} />
      </WithSidebar>
      <FormFooter form={form} upload={upload} {...wording} />
    </Form>
  );
}
