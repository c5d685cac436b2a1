import {
  useCreateAnyCourseMutation,
  useUpdateAnyCourseMutation,
  useUploadCourseCoverMutation,
  type CategoryResponse,
  type ManagedCourseResponse,
} from '@mirqat/api-client';
import { TermInput } from '@mirqat/courses';
import { adminCourseFields as fields, isBlank, withMarkdownDescriptions } from '@mirqat/domain';
import { RichTextInput } from '@mirqat/editor';
import {
  CourseCover,
  DurationInput,
  failureMessage,
  FieldRow,
  FileButton,
  FormDialog,
  levelNames,
  optionsFrom,
  oversizeMessage,
  SelectInput,
  SwitchInput,
  TextInput,
  useLocale,
  useRecordForm,
  useToasts,
  words,
  type ApiForm,
} from '@mirqat/ui-rtl';
import { Stack } from '@mui/material';
import { useEffect, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { courseValues, type CourseValues } from './course-values';
import { text } from './management-text';
import { TeacherPicker } from './pickers';

function CoverField({ form: { control, methods } }: { form: ApiForm<CourseValues> }): ReactNode {
  const { t } = useLocale();
  const [uploadCover, { isLoading }] = useUploadCourseCoverMutation({ fixedCacheKey: 'course-cover' });
  const url = useWatch({ control, name: 'thumbnailUrl' });
  async function upload(file: File): Promise<void> {
    const refuse = (message: string): void => methods.setError('thumbnailUrl', { message });
    const oversize = oversizeMessage(file, 'image', t);
    if (oversize) {
      refuse(oversize);
      return;
    }
    const { data, error } = await uploadCover({ body: { file } });
    if (data) methods.setValue('thumbnailUrl', data.url, { shouldDirty: true, shouldValidate: true });
    else refuse(failureMessage(error, t));
  }
  return (
    <Stack spacing={1}>
      <TextInput control={control} name="thumbnailUrl" field={fields.cover} hint={t(text.coverHint)} isLtr isOptional />
      <Stack direction="row" spacing={2} sx={{ alignItems: 'center' }}>
        {url && <CourseCover url={url} sx={{ width: 96, borderRadius: 0.5 }} />}
        <FileButton kind="image" size="small" loading={isLoading} onFile={(file) => void upload(file)}>
          {t(text.uploadCover)}
        </FileButton>
      </Stack>
    </Stack>
  );
}

function TitleFields({ form: { control, methods } }: { form: ApiForm<CourseValues> }): ReactNode {
  const { t } = useLocale();
  const hasArabic = !isBlank(useWatch({ control, name: 'titleAr' }));
  const { clearErrors } = methods;
  // Once there is an Arabic title, the English field must stop asking for one.
  useEffect(() => {
    if (hasArabic) clearErrors('title');
  }, [hasArabic, clearErrors]);
  const refuseUntitled = ({ titleAr, title }: CourseValues): string | undefined =>
    isBlank(titleAr) && isBlank(title) ? t(fields.title.whenMissing) : undefined;
  return (
    <FieldRow>
      <TextInput control={control} name="titleAr" field={fields.titleAr} />
      <TextInput control={control} name="title" field={fields.title} check={refuseUntitled} isOptional isLtr />
    </FieldRow>
  );
}

interface Props {
  /** Left out for a new one. */
  course?: ManagedCourseResponse;
  categories: CategoryResponse[];
  onClose: () => void;
}

export function CourseDialog({ course, categories, onClose }: Props): ReactNode {
  const { t, pick, format } = useLocale();
  const toasts = useToasts();
  const [[createCourse], [updateCourse]] = [useCreateAnyCourseMutation(), useUpdateAnyCourseMutation()];
  const [, { isLoading: isUploading }] = useUploadCourseCoverMutation({ fixedCacheKey: 'course-cover' });
  const form = useRecordForm({
    draftKey: `admin-course.${course?.id ?? 'new'}`,
    isLongWork: true,
    record: course,
    valuesOf: (saved) => courseValues(saved, categories[0]?.id),
    requestOf: (values) => ({
      ...values,
      categoryId: Number(values.categoryId),
      teacherId: Number(values.teacherId) || null,
    }),
    create: (request) => createCourse({ createAnyCourseRequest: withMarkdownDescriptions(request) }).unwrap(),
    update: (changes, { id }) =>
      updateCourse({ id, updateAnyCourseRequest: withMarkdownDescriptions(changes) }).unwrap(),
    onSaved() {
      toasts.success(t(words.succeeded), t(course ? text.updated : text.created));
      onClose();
    },
  });
  const { control } = form;
  const categoryOptions = categories.map(({ id, nameAr, name }) => ({ value: String(id), label: pick(nameAr, name) }));
  return (
    <FormDialog
      form={form}
      title={t(course ? text.edit : text.add)}
      submitLabel={t(course ? words.save : text.create)}
      errorTitle={t(words.error)}
      isWide
      isSubmitDisabled={isUploading}
      onClose={onClose}
    >
      <TitleFields form={form} />
      <RichTextInput control={control} name="descriptionAr" field={fields.descriptionAr} size="block" />
      <RichTextInput control={control} name="description" field={fields.description} size="block" isOptional />
      <FieldRow>
        <TextInput
          control={control}
          name="price"
          field={fields.price}
          inputMode="decimal"
          endAdornment={format.currencySign}
        />
        <TextInput
          control={control}
          name="originalPrice"
          field={fields.originalPrice}
          inputMode="decimal"
          endAdornment={format.currencySign}
          isOptional
        />
      </FieldRow>
      <TermInput control={control} name="accessTerm" />
      <FieldRow>
        <SelectInput
          control={control}
          name="categoryId"
          field={fields.categoryId}
          options={categoryOptions}
          hint={categories.length === 0 ? t(text.noCategories) : undefined}
        />
        <SelectInput control={control} name="level" field={fields.level} options={optionsFrom(levelNames, t)} />
      </FieldRow>
      <DurationInput
        control={control}
        name="duration"
        field={fields.duration}
        hint={course && t(text.durationHint)}
        isOptional={course !== undefined}
      />
      <CoverField form={form} />
      {!course && (
        <>
          <TeacherPicker control={control} name="teacherId" hint={t(text.teacherHint)} isOptional />
          <SwitchInput control={control} name="isPublished" field={fields.isPublished} hint={t(text.listNow)} />
        </>
      )}
    </FormDialog>
  );
}
