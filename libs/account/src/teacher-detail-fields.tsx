import { applicationFields, definePhrases } from '@mirqat/domain';
import {
  experienceNames,
  FieldRow,
  optionsFrom,
  SelectInput,
  specializationNames,
  TextInput,
  useLocale,
} from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import type { Control } from 'react-hook-form';

const text = definePhrases('teacherDetailFields', {
  isPublic: {
    ar: 'تظهر للطلاب في صفحتك وصفحات دوراتك.',
    en: 'Students see this on your page and your courses’ pages.',
  },
});

type TeacherDetails = Record<keyof typeof applicationFields, string>;

/** What the application asks for, and a teacher later edits. */
export function TeacherDetailFields({ control }: { control: Control<TeacherDetails> }): ReactNode {
  const { t } = useLocale();
  return (
    <>
      <FieldRow>
        <SelectInput
          control={control}
          name="specialization"
          field={applicationFields.specialization}
          options={optionsFrom(specializationNames, t)}
        />
        <SelectInput
          control={control}
          name="experience"
          field={applicationFields.experience}
          options={optionsFrom(experienceNames, t)}
        />
      </FieldRow>
      <TextInput control={control} name="bio" field={applicationFields.bio} rows={4} hint={t(text.isPublic)} />
      <TextInput control={control} name="qualifications" field={applicationFields.qualifications} rows={2} isOptional />
    </>
  );
}
