import {
  usePurchaseCourseMutation,
  type CourseResponse,
  type IntakeResponse,
  type PurchaseCourseRequest,
} from '@mirqat/api-client';
import { useCurrentUser, useInviteToSignIn, useSignInIfExpired } from '@mirqat/app-shell';
import { LIFETIME, SELF_PACED } from '@mirqat/domain';
import { asFailure, useLocale, useToasts } from '@mirqat/ui-rtl';
import { Button, type ButtonProps } from '@mui/material';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { courseText as text } from './text';

interface Props
  extends Pick<PurchaseCourseRequest, 'renewsFrom'>, Pick<ButtonProps, 'variant' | 'color' | 'size' | 'children'> {
  course: CourseResponse;
  intake?: IntakeResponse;
}

/** Takes a free course, or renews one. */
export function EnrolButton({ course, intake, renewsFrom, ...button }: Props): ReactNode {
  const { t } = useLocale();
  const [toasts, navigate, signInIfExpired] = [useToasts(), useNavigate(), useSignInIfExpired()];
  const [{ user }, invite] = [useCurrentUser(), useInviteToSignIn()];
  const [purchase, { isLoading }] = usePurchaseCourseMutation();
  async function enrol(): Promise<void> {
    if (user === null) {
      invite();
      return;
    }
    const shown = {
      expectedAmount: 0,
      expectedTerm: course.accessTerm ?? LIFETIME,
      expectedStart: intake?.startsAt ?? SELF_PACED,
    };
    await purchase({ purchaseCourseRequest: { courseId: course.id, intakeId: intake?.id, renewsFrom, ...shown } })
      .unwrap()
      .catch(signInIfExpired);
    toasts.success(t(text.enrolled));
    await navigate(`/course/${course.id}/content`);
  }
  return (
    <Button
      {...button}
      loading={isLoading}
      onClick={() =>
        void enrol().catch((error: unknown) => asFailure(error)?.statusCode === 401 || toasts.failure(error))
      }
    />
  );
}
