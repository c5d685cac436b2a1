import { useApproveTeacherMutation, useRejectTeacherMutation, type ApplicationResponse } from '@mirqat/api-client';
import { applicationFields as fields, fullName, reasonField } from '@mirqat/domain';
import {
  ApplicationStatusChip,
  experienceNames,
  FactList,
  FormDialog,
  isolate,
  Ltr,
  Person,
  specializationNames,
  TextInput,
  TextLink,
  useApiForm,
  useLocale,
  UserParagraphs,
  UserText,
  useToasts,
  words,
} from '@mirqat/ui-rtl';
import { Button, Dialog, DialogActions, DialogContent, DialogTitle, Link, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { text } from './text';

interface Props {
  application: ApplicationResponse;
  onClose: () => void;
}

export function RejectDialog({
  application: { userId, user },
  onClose,
  onCancel,
}: Props & { onCancel: () => void }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [reject] = useRejectTeacherMutation();
  const form = useApiForm({
    defaultValues: { reason: '' },
    async submit(rejectApplicationRequest) {
      await reject({ userId, rejectApplicationRequest }).unwrap();
      toasts.success(t(words.succeeded), t(text.rejected));
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title={t(text.rejectTitle, { name: isolate(fullName(user)) })}
      submitLabel={t(text.reject)}
      errorTitle={t(words.error)}
      isDestructive
      onClose={onCancel}
    >
      <Typography color="textSecondary">{t(text.rejectHint)}</Typography>
      <TextInput control={form.control} name="reason" field={reasonField} rows={3} />
    </FormDialog>
  );
}

function Details({ application }: Pick<Props, 'application'>): ReactNode {
  const { t, format } = useLocale();
  const { user, specialization, experience, cvName } = application;
  const passages = [
    { label: t(text.bio), content: application.bio },
    { label: t(fields.qualifications.label), content: application.qualifications },
    { label: t(text.rejectionReason), content: application.rejectionReason },
  ];
  return (
    <Stack spacing={2.5}>
      <Person person={user} size={52} detail={<Ltr>{user.email}</Ltr>} />
      <FactList
        facts={[
          { label: t(text.status), value: <ApplicationStatusChip status={application.status} /> },
          { label: t(fields.specialization.label), value: specialization && t(specializationNames[specialization]) },
          { label: t(fields.experience.label), value: experience && t(experienceNames[experience]) },
          { label: t(text.applied), value: format.date(application.createdAt) },
          {
            label: t(text.cv),
            value: cvName && (
              <Link href={`/api/admin/teachers/${user.id}/cv`} target="_blank" underline="always">
                <UserText>{cvName}</UserText>
              </Link>
            ),
          },
        ]}
      />
      <TextLink to={`/admin/users/${user.id}`} underline="always" sx={{ alignSelf: 'flex-start' }}>
        {t(text.account)}
      </TextLink>
      {passages.map(
        ({ label, content }) =>
          content && (
            <div key={label}>
              <Typography variant="h3">{label}</Typography>
              <UserParagraphs>{content}</UserParagraphs>
            </div>
          ),
      )}
    </Stack>
  );
}

export function ApplicationDialog({ application, onClose }: Props): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [approveTeacher, { isLoading }] = useApproveTeacherMutation();
  const [isRejecting, setIsRejecting] = useState(false);
  async function approve(): Promise<void> {
    const { error } = await approveTeacher({ userId: application.userId });
    if (error) toasts.failure(error);
    else toasts.success(t(words.succeeded), t(text.approved));
    onClose();
  }
  if (isRejecting)
    return <RejectDialog application={application} onClose={onClose} onCancel={() => setIsRejecting(false)} />;
  return (
    <Dialog open fullWidth onClose={onClose}>
      <DialogTitle>{t(text.application)}</DialogTitle>
      <DialogContent>
        <Details application={application} />
      </DialogContent>
      <DialogActions sx={{ '& > *': { flexGrow: { xs: 1, sm: 0 } } }}>
        <Button color="inherit" onClick={onClose}>
          {t(words.close)}
        </Button>
        {application.status === 'pending' && (
          <>
            <Button color="error" disabled={isLoading} onClick={() => setIsRejecting(true)}>
              {t(text.reject)}
            </Button>
            <Button variant="contained" loading={isLoading} onClick={() => void approve()}>
              {t(text.approve)}
            </Button>
          </>
        )}
      </DialogActions>
    </Dialog>
  );
}
