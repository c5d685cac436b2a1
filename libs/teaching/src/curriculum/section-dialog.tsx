import { useCreateSectionMutation, useUpdateSectionMutation, type ManagedSectionResponse } from '@mirqat/api-client';
import { sectionFields as fields } from '@mirqat/domain';
import { FormDialog, TextInput, useLocale, useRecordForm, words } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { text } from './text';

interface Props {
  courseId: number;
  section?: ManagedSectionResponse;
  onClose: () => void;
}

export function SectionDialog({ courseId, section, onClose }: Props): ReactNode {
  const { t } = useLocale();
  const [createSection] = useCreateSectionMutation();
  const [updateSection] = useUpdateSectionMutation();
  const form = useRecordForm({
    record: section,
    valuesOf: (saved) => ({
      titleAr: saved?.titleAr ?? '',
      title: saved && saved.title !== saved.titleAr ? saved.title : '',
    }),
    requestOf: (titles) => titles,
    create: (sectionRequest) => createSection({ id: courseId, sectionRequest }).unwrap(),
    update: (updateSectionRequest, { id }) => updateSection({ id, updateSectionRequest }).unwrap(),
    onSaved: onClose,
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
