import { useAddStaffMemberMutation, type TaughtCourseResponse } from '@mirqat/api-client';
import { courseRoleNames, fullName, STAFF_ROLES, staffFields as fields, type StaffRole } from '@mirqat/domain';
import { FormDialog, isolate, SelectInput, TextInput, useApiForm, useLocale, useToasts } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { text } from './text';

const BLANK: { identifier: string; role: StaffRole } = { identifier: '', role: 'assistant' };

export function AddMemberDialog({ course, onClose }: { course: TaughtCourseResponse; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [add] = useAddStaffMemberMutation();
  const form = useApiForm({
    draftKey: `staff.${course.id}`,
    defaultValues: BLANK,
    async submit(addStaffRequest) {
      const member = await add({ id: course.id, addStaffRequest }).unwrap();
      toasts.success(t(text.added, { name: isolate(fullName(member)) }));
      onClose();
    },
  });
  const { control } = form;
  const role = useWatch({ control, name: 'role' });
  return (
    <FormDialog form={form} title={t(text.addTitle)} submitLabel={t(text.confirmAdd)} onClose={onClose}>
      <TextInput
        control={control}
        name="identifier"
        field={fields.identifier}
        hint={t(course.myRole === 'admin' ? text.adminHint : text.teacherHint)}
        isLtr
      />
      <SelectInput
        control={control}
        name="role"
        field={fields.role}
        hint={t(text[role])}
        options={STAFF_ROLES.map((value) => ({ value, label: t(courseRoleNames[value]) }))}
      />
    </FormDialog>
  );
}
