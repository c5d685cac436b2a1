import { useGetTrialStatusQuery, type CourseResponse } from '@mirqat/api-client';
import { useCurrentUser } from '@mirqat/app-shell';
import {
  courseFacts,
  intakesPath,
  isOnSale,
  Price,
  renewalPath,
  termLabel,
  useShelf,
  WishButton,
} from '@mirqat/courses';
import { FactList, LinkButton, Panel, StatusChip, ThumbBar, useLocale } from '@mirqat/ui-rtl';
import { Divider, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { EnrolButton } from './enrol-button';
import { text as intakeText } from './intakes/text';
import { courseText as text } from './text';
import { useCourseAccess } from './use-course-access';

const SIDE_BUTTON = { variant: 'outlined', size: 'large' } as const;
const MAIN_BUTTON = { variant: 'contained', color: 'secondary', size: 'large' } as const;

export const useHasAccess = (courseId: number): boolean => useCourseAccess(courseId).hasAccess;

function RenewAction({
  course,
  endsAt,
  isMain,
}: {
  course: CourseResponse;
  endsAt: string;
  isMain: boolean;
}): ReactNode {
  const button = { ...(isMain ? MAIN_BUTTON : SIDE_BUTTON), children: useLocale().t(text.renew) };
  return course.price === 0 ? (
    <EnrolButton {...button} course={course} renewsFrom={endsAt} />
  ) : (
    <LinkButton {...button} to={renewalPath(course.id, endsAt)} />
  );
}

export function MainAction({ course }: { course: CourseResponse }): ReactNode {
  const { t } = useLocale();
  const { hasAccess, endsAt } = useCourseAccess(course.id);
  if (hasAccess)
    return (
      <LinkButton {...MAIN_BUTTON} to={`/course/${course.id}/content`}>
        {t(text.enter)}
      </LinkButton>
    );
  if (!isOnSale(course))
    return <Typography color="textSecondary">{t(course.isPublished ? text.comingSoon : text.notForSale)}</Typography>;
  if (endsAt) return <RenewAction course={course} endsAt={endsAt} isMain />;
  if (course.hasIntakes)
    return (
      <LinkButton {...MAIN_BUTTON} to={intakesPath(course.id)}>
        {t(intakeText.choose)}
      </LinkButton>
    );
  return course.price === 0 ? (
    <EnrolButton {...MAIN_BUTTON} course={course}>
      {t(text.enrol)}
    </EnrolButton>
  ) : (
    <LinkButton {...MAIN_BUTTON} to={`/course/${course.id}/payment`}>
      {t(text.buy)}
    </LinkButton>
  );
}

/** How long the course is sold for. */
function TermNote({ course: { accessTerm, price, hasIntakes } }: { course: CourseResponse }): ReactNode {
  const { t } = useLocale();
  if (accessTerm)
    return (
      <Typography variant="body2">
        {t(hasIntakes ? text.termFromIntake : text.term, { term: termLabel(accessTerm, t) })}
      </Typography>
    );
  return (
    price > 0 && (
      <Typography variant="body2" color="textSecondary">
        {t(text.lifetime)}
      </Typography>
    )
  );
}

export function TrialAction({ course, isBrief = false }: { course: CourseResponse; isBrief?: boolean }): ReactNode {
  const { t } = useLocale();
  const { user } = useCurrentUser();
  const trial = useGetTrialStatusQuery({ id: course.id }, { skip: !user }).currentData;
  const hadIt = Boolean(useCourseAccess(course.id).endsAt);
  const isOffered = !hadIt && course.isPublished && course.trialEnabled && course.price > 0 && course.totalLessons > 0;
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
  const { hasAccess, endsAt } = useCourseAccess(course.id);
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
            <TermNote course={course} />
          </div>
        )}
        {endsAt && (
          <Typography>
            {t(hasAccess ? text.accessUntil : text.accessEnded, { moment: format.deadline(endsAt) })}
          </Typography>
        )}
        <Stack sx={{ display: { xs: 'none', md: 'flex' } }}>
          <MainAction course={course} />
        </Stack>
        {hasAccess && endsAt && isOnSale(course) && <RenewAction course={course} endsAt={endsAt} isMain={false} />}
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
