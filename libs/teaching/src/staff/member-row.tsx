import {
  useChangeStaffRoleMutation,
  useRemoveStaffMemberMutation,
  type StaffMemberResponse,
  type TaughtCourseResponse,
} from '@mirqat/api-client';
import { useCurrentUser } from '@mirqat/app-shell';
import { courseRoleNames, fullName, type Phrase } from '@mirqat/domain';
import { ConfirmDialog, isolate, Person, StatusChip, useLocale } from '@mirqat/ui-rtl';
import { Box, Button, Stack } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { governs } from '../editor/tabs';
import { text } from './text';

export function MemberRow({
  course,
  member,
}: {
  course: TaughtCourseResponse;
  member: StaffMemberResponse;
}): ReactNode {
  const { t } = useLocale();
  const navigate = useNavigate();
  const [[change], [remove]] = [useChangeStaffRoleMutation(), useRemoveStaffMemberMutation()];
  const [dialog, setDialog] = useState<'change' | 'remove' | null>(null);
  const isSelf = member.id === useCurrentUser().user?.id;
  const [key, name] = [{ id: course.id, userId: member.id }, isolate(fullName(member))];
  const isAdded = member.role !== 'owner';
  const role = member.role === 'assistant' ? 'co_teacher' : 'assistant';
  const changeLabel = t(role === 'assistant' ? text.makeAssistant : text.makeCoTeacher);
  const removeLabel = t(isSelf ? text.leave : text.remove);
  const passesFiles = member.role === 'co_teacher' && course.teacherId !== null;
  const withFiles = (phrase: Phrase): string => [t(phrase), ...(passesFiles ? [t(text.filesPass)] : [])].join(' ');

  async function takeOff(): Promise<void> {
    await remove(key).unwrap();
    if (isSelf) await navigate('/teacher/courses', { replace: true });
  }

  return (
    <Stack
      component="li"
      direction="row"
      aria-label={fullName(member)}
      sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1, px: { xs: 2, sm: 3 }, py: 1.5 }}
    >
      <Box sx={{ flex: '1 1 200px', minWidth: 0 }}>
        <Person person={member} detail={t(courseRoleNames[member.role])} />
      </Box>
      {member.isSuspended && <StatusChip tone="warning">{t(text.suspended)}</StatusChip>}
      {isAdded && governs(course) && member.isTeacher && (
        <Button size="small" onClick={() => setDialog('change')}>
          {changeLabel}
        </Button>
      )}
      {isAdded && (governs(course) || isSelf) && (
        <Button size="small" color="error" onClick={() => setDialog('remove')}>
          {removeLabel}
        </Button>
      )}
      {dialog === 'change' && (
        <ConfirmDialog
          title={t(text.changeTitle, { name })}
          consequence={withFiles(text[role])}
          confirmLabel={changeLabel}
          onConfirm={() => change({ ...key, staffRoleRequest: { role } }).unwrap()}
          onClose={() => setDialog(null)}
        />
      )}
      {dialog === 'remove' && (
        <ConfirmDialog
          isDestructive
          title={t(isSelf ? text.leaveTitle : text.removeTitle, { name })}
          consequence={withFiles(isSelf ? text.leaveConsequence : text.removeConsequence)}
          confirmLabel={removeLabel}
          onConfirm={takeOff}
          onClose={() => setDialog(null)}
        />
      )}
    </Stack>
  );
}
