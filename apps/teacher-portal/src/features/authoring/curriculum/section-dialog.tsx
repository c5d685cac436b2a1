import { useCreateSectionMutation, useUpdateSectionMutation, type SectionResponse } from '@mirqat/api-client';
import { sectionFields as fields } from '@mirqat/domain';
import { FormDialog, TextInput, useApiForm, useLocale, words } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { text } from './text';

interface Props {
  courseId: number;
  section?: SectionResponse;
  onClose: () => void;
}

export function SectionDialog({ courseId, section, onClose }: Props): ReactNode {
  const { t } = useLocale();
  const [createSection] = useCreateSectionMutation();
  const [updateSection] = useUpdateSectionMutation();
  const form = useApiForm({
    defaultValues: {
      titleAr: section?.titleAr ?? '',
      title: section && section.title !== section.titleAr ? section.title : '',
    },
    submit: (sectionRequest) =>
      (section ? updateSection({ id: section.id, sectionRequest }) : createSection({ id: courseId, sectionRequest }))
        .unwrap()
        .then(onClose),
  });
  return (
    <FormDialog
      form={form}
      title={t(section ? text.renameSection : text.newSection)}
      submitLabel={t(words.save)}
      onClose={onClose}
    >
      <TextInput control={form.control} name="titleAr" field={fields.titleAr} />
      <TextInput control={form.control} name="title" field={fields.title} isOptional isLtr />
    </FormDialog>
  );
}
