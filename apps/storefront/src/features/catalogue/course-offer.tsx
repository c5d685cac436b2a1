import {
  useGetCourseAccessQuery,
  useGetTrialStatusQuery,
  usePurchaseCourseMutation,
  type CourseResponse,
} from '@mirqat/api-client';
import { useCurrentUser, useInviteToSignIn, useSignInIfExpired } from '@mirqat/app-shell';
import { courseFacts, isOnSale, Price, useShelf, WishButton } from '@mirqat/courses';
import { asFailure, FactList, LinkButton, Panel, StatusChip, ThumbBar, useLocale, useToasts } from '@mirqat/ui-rtl';
import { Button, Divider, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { courseText as text } from './text';

const MAIN_BUTTON = { variant: 'contained', color: 'secondary', size: 'large' } as const;

export function useHasAccess(courseId: number): boolean {
  const { user } = useCurrentUser();
  return useGetCourseAccessQuery({ id: courseId }, { skip: !user }).currentData?.hasAccess === true;
}

function EnrolButton({ course }: { course: CourseResponse }): ReactNode {
  const { t } = useLocale();
  const [toasts, navigate, signInIfExpired] = [useToasts(), useNavigate(), useSignInIfExpired()];
  const [{ user }, invite] = [useCurrentUser(), useInviteToSignIn()];
  const [purchase, { isLoading }] = usePurchaseCourseMutation();
  async function enrol(): Promise<void> {
    if (user === null) {
      invite();
      return;
    }
    await purchase({ purchaseCourseRequest: { courseId: course.id, expectedAmount: 0 } })
      .unwrap()
      .catch(signInIfExpired);
    toasts.success(t(text.enrolled));
    await navigate(`/course/${course.id}/content`);
  }
  return (
    <Button
      {...MAIN_BUTTON}
      loading={isLoading}
      onClick={() =>
        void enrol().catch((error: unknown) => asFailure(error)?.statusCode === 401 || toasts.failure(error))
      }
    >
      {t(text.enrol)}
    </Button>
  );
}

export function MainAction({ course }: { course: CourseResponse }): ReactNode {
  const { t } = useLocale();
  if (useHasAccess(course.id))
    return (
      <LinkButton {...MAIN_BUTTON} to={`/course/${course.id}/content`}>
        {t(text.enter)}
      </LinkButton>
    );
  if (!isOnSale(course))
    return <Typography color="textSecondary">{t(course.isPublished ? text.comingSoon : text.notForSale)}</Typography>;
  return course.price === 0 ? (
    <EnrolButton course={course} />
  ) : (
    <LinkButton {...MAIN_BUTTON} to={`/course/${course.id}/payment`}>
      {t(text.buy)}
    </LinkButton>
  );
}

export function TrialAction({ course, isBrief = false }: { course: CourseResponse; isBrief?: boolean }): ReactNode {
  const { t } = useLocale();
  const { user } = useCurrentUser();
  const trial = useGetTrialStatusQuery({ id: course.id }, { skip: !user }).currentData;
  const isOffered = course.isPublished && course.trialEnabled && course.price > 0 && course.totalLessons > 0;
  if (trial?.startedAt ? !trial.isActive : !isOffered) return null;
  return (
    <LinkButton
      to={`/course/${course.id}/trial`}
      variant="outlined"
      size="large"
      sx={isBrief ? { px: 1.5 } : undefined}
    >
      {t(isBrief ? text.trial : trial?.isActive ? text.continueTrial : text.tryFree)}
    </LinkButton>
  );
}

/** The price, what to press, and the course's facts. */
export function CourseOffer({ course }: { course: CourseResponse }): ReactNode {
  const locale = useLocale();
  const { t, format } = locale;
  const hasAccess = useHasAccess(course.id);
  const discount = (course.originalPrice ?? 0) - course.price;
  const { wishedIds } = useShelf();
  return (
    <Panel>
      <Stack spacing={1.5}>
        {hasAccess ? (
          <Typography variant="h3" component="p" color="success">
            {t(text.yours)}
          </Typography>
        ) : (
          <div>
            <Stack
              direction="row"
              sx={{ flexWrap: 'wrap', alignItems: 'center', justifyContent: 'space-between', columnGap: 1 }}
            >
              <Price course={course} size="1.875rem" />
              {discount > 0 && (
                <StatusChip tone="success">{t(text.discount, { amount: format.money(discount) })}</StatusChip>
              )}
            </Stack>
            {course.price > 0 && (
              <Typography variant="body2" color="textSecondary">
                {t(text.lifetime)}
              </Typography>
            )}
          </div>
        )}
        <Stack sx={{ display: { xs: 'none', md: 'flex' } }}>
          <MainAction course={course} />
        </Stack>
        {!hasAccess && (
          <Stack direction="row" spacing={1} sx={{ alignItems: 'center', '& > a': { flex: 1 } }}>
            <TrialAction course={course} />
            {course.isPublished && (
              <WishButton
                courseId={course.id}
                isWished={wishedIds.includes(course.id)}
                sx={{ width: 52, height: 52, border: 1, borderColor: 'divider' }}
              />
            )}
          </Stack>
        )}
        <Divider sx={{ my: 1 }} />
        <FactList facts={courseFacts(course, locale)} />
      </Stack>
    </Panel>
  );
}

export function OfferBar({ course }: { course: CourseResponse }): ReactNode {
  const hasAccess = useHasAccess(course.id);
  return (
    <ThumbBar>
      {!hasAccess && <Price course={course} size="1.125rem" />}
      {!hasAccess && <TrialAction course={course} isBrief />}
      <Stack sx={{ flex: '1 0 auto' }}>
        <MainAction course={course} />
      </Stack>
    </ThumbBar>
  );
}
