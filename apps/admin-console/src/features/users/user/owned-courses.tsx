import {
  useGrantCourseMutation,
  useListUserEnrollmentsQuery,
  useRevokeCourseMutation,
  type ManagedCourseResponse,
  type UserEnrollmentResponse,
} from '@mirqat/api-client';
import {
  ConfirmDialog,
  EmptyState,
  FormDialog,
  isolate,
  LinkButton,
  LIST_PAGE_SIZE,
  ListPanel,
  Meter,
  useApiForm,
  useLocale,
  UserText,
  useToasts,
  useUrlState,
  words,
} from '@mirqat/ui-rtl';
import { Box, Button, Typography } from '@mui/material';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { CoursePicker } from '../course-picker';
import { intakeIdFor, IntakePicker, type IntakeChoice } from '../intake-picker';
import { text as common } from '../text';
import { text } from './text';

function GrantDialog({ id, onClose }: { id: number; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [grant] = useGrantCourseMutation();
  const [course, setCourse] = useState<ManagedCourseResponse | null>(null);
  const form = useApiForm<IntakeChoice>({
    defaultValues: { intakeId: '' },
    async submit(choice) {
      if (!course) return;
      await grant({ id, grantCourseRequest: { courseId: course.id, intakeId: intakeIdFor(course, choice) } }).unwrap();
      toasts.success(t(words.succeeded), t(text.granted));
      onClose();
    },
  });
  function choose(chosen: ManagedCourseResponse | null): void {
    setCourse(chosen);
    form.methods.reset();
  }
  return (
    <FormDialog
      form={form}
      title={t(text.grant)}
      submitLabel={t(words.save)}
      isSubmitDisabled={!course}
      onClose={onClose}
    >
      <Typography color="textSecondary">{t(text.grantDetail)}</Typography>
      <CoursePicker label={t(common.course)} course={course} onChange={choose} />
      {course?.hasIntakes && <IntakePicker courseId={course.id} control={form.control} />}
    </FormDialog>
  );
}

export function OwnedCourses({ id }: { id: number }): ReactNode {
  const { t, pick, format } = useLocale();
  const toasts = useToasts();
  const enrollments = useListUserEnrollmentsQuery({ id, page: useUrlState().page, limit: LIST_PAGE_SIZE });
  const [revokeCourse] = useRevokeCourseMutation();
  const [isGranting, setIsGranting] = useState(false);
  const [revoked, setRevoked] = useState<UserEnrollmentResponse | null>(null);
  const titleOf = ({ course }: UserEnrollmentResponse): string => pick(course.titleAr, course.title);

  async function revoke({ courseId }: UserEnrollmentResponse): Promise<void> {
    await revokeCourse({ id, courseId }).unwrap();
    toasts.success(t(words.succeeded), t(text.revoked));
  }
  const progress = (enrollment: UserEnrollmentResponse): ReactNode => (
    <Box sx={{ minWidth: 110 }}>
      <Meter label={t(text.progress)} percent={enrollment.progress} />
    </Box>
  );
  const action = (enrollment: UserEnrollmentResponse): ReactNode =>
    enrollment.paidOrderId === null ? (
      <Button size="small" color="error" onClick={() => setRevoked(enrollment)}>
        {t(text.revoke)}
      </Button>
    ) : (
      <LinkButton size="small" to={`/admin/orders/${enrollment.paidOrderId}`}>
        {t(text.paidOrder)}
      </LinkButton>
    );
  const grant = (
    <Button variant="outlined" size="small" startIcon={<Plus size={16} />} onClick={() => setIsGranting(true)}>
      {t(text.grant)}
    </Button>
  );
  return (
    <>
      <ListPanel
        label={t(text.courses)}
        heading={{ action: grant }}
        query={enrollments}
        pageSize={LIST_PAGE_SIZE}
        empty={<EmptyState title={t(text.noCourses)} />}
        columns={[
          { header: t(common.course), cell: (enrollment) => <UserText>{titleOf(enrollment)}</UserText> },
          { header: t(text.progress), cell: progress },
          { header: t(text.enrolled), cell: ({ enrolledAt }) => format.date(enrolledAt) },
          { header: t(common.actions), cell: action, isActions: true },
        ]}
      />
      {isGranting && <GrantDialog id={id} onClose={() => setIsGranting(false)} />}
      {revoked && (
        <ConfirmDialog
          title={t(text.revokeTitle, { course: isolate(titleOf(revoked)) })}
          consequence={t(text.revokeDetail)}
          confirmLabel={t(text.revoke)}
          isDestructive
          onConfirm={() => revoke(revoked)}
          onClose={() => setRevoked(null)}
        />
      )}
    </>
  );
}
