import {
  useGetCourseIntakesQuery,
  type CourseIntakesResponse,
  type CourseResponse,
  type IntakeResponse,
} from '@mirqat/api-client';
import { enrollmentLine, intakeDates, IntakeStateChip, isOnSale } from '@mirqat/courses';
import { SEAT_OFFER_HOURS } from '@mirqat/domain';
import { LinkButton, Panel, QueryView, Rows, useLocale, UserText } from '@mirqat/ui-rtl';
import { Alert, Box, Stack, Typography } from '@mui/material';
import { useEffect, useRef, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { EnrolButton } from '../enrol-button';
import { useCourseAccess } from '../use-course-access';
import { text } from './text';
import { JoinButton, LeaveButton } from './waiting-buttons';

const ROW = { flexWrap: 'wrap', alignItems: 'center', justifyContent: 'space-between', gap: 1.5 };
const ACTIONS = { flexWrap: 'wrap', gap: 1, '&, & > *': { flexGrow: { xs: 1, sm: 0 } } };

interface RowProps {
  course: CourseResponse;
  intake: IntakeResponse;
  waiting: CourseIntakesResponse['waiting'];
}

function Actions({ course, intake, waiting }: RowProps): ReactNode {
  const { t } = useLocale();
  const { id, state } = intake;
  const isInLine = waiting?.intakeId === id;
  const look = { variant: 'contained', children: t(text.enrol) } as const;
  const enrol =
    course.price === 0 ? (
      <EnrolButton {...look} course={course} intake={intake} />
    ) : (
      <LinkButton {...look} to={`/course/${course.id}/payment?intake=${id}`} />
    );
  return (
    <Stack direction="row" sx={ACTIONS}>
      {state === 'open' && enrol}
      {state === 'full' && !isInLine && (
        <JoinButton courseId={course.id} intakeId={id} label={t(waiting?.intakeId ? text.joinInstead : text.join)} />
      )}
      {isInLine && <LeaveButton courseId={course.id} hasTurn />}
    </Stack>
  );
}

function IntakeRow(props: RowProps): ReactNode {
  const locale = useLocale();
  const { t, format } = locale;
  const { intake } = props;
  const turn = props.waiting?.intakeId === intake.id ? props.waiting : null;
  return (
    <Stack component="li" direction="row" sx={ROW}>
      <Box sx={{ minWidth: 0, flexGrow: 1000 }}>
        <Typography variant="subtitle1" component="h3">
          <UserText>{intake.name}</UserText> <IntakeStateChip state={intake.state} />
        </Typography>
        <Typography>{intakeDates(intake, locale)}</Typography>
        <Typography variant="body2" color="textSecondary">
          {enrollmentLine(intake, locale)}
        </Typography>
      </Box>
      <Actions {...props} />
      {turn?.offeredUntil && (
        <Alert severity="success" sx={{ width: 1 }}>
          {t(text.offered, { moment: format.dateTime(turn.offeredUntil) })}
        </Alert>
      )}
      {turn?.place && intake.state === 'full' && (
        <Alert severity="info" sx={{ width: 1 }}>
          {t(text.place, { place: turn.place, hours: SEAT_OFFER_HOURS })}
        </Alert>
      )}
    </Stack>
  );
}

function Choices({ course, intakes, waiting, mine }: CourseIntakesResponse & { course: CourseResponse }): ReactNode {
  const { t } = useLocale();
  const others = intakes.filter(({ id }) => id !== mine?.id);
  // Someone in a line hears of new intakes anyway.
  const offersAlert = !intakes.some(({ state }) => state === 'open') && !waiting?.intakeId;
  if (others.length === 0 && !offersAlert) return null;
  return (
    <Panel title={t(text.intakes)} isFlush>
      <Rows>
        {others.map((intake) => (
          <IntakeRow key={intake.id} course={course} intake={intake} waiting={waiting} />
        ))}
        {offersAlert && (
          <Stack component="li" direction="row" sx={ROW}>
            <Typography color="textSecondary" role="status" sx={{ flexGrow: 1000 }}>
              {t(waiting ? text.willTell : text.noneOpen)}
            </Typography>
            <Stack direction="row" sx={ACTIONS}>
              {waiting ? (
                <LeaveButton courseId={course.id} hasTurn={false} />
              ) : (
                <JoinButton courseId={course.id} label={t(text.tellMe)} />
              )}
            </Stack>
          </Stack>
        )}
      </Rows>
    </Panel>
  );
}

function OwnIntake({ intake }: { intake: IntakeResponse }): ReactNode {
  const locale = useLocale();
  return (
    <Panel title={locale.t(text.yours)}>
      <Typography variant="subtitle1" component="p">
        <UserText>{intake.name}</UserText>
      </Typography>
      <Typography>{intakeDates(intake, locale)}</Typography>
    </Panel>
  );
}

/** The intakes to choose from, or a student's own. */
export function IntakesPanel({ course }: { course: CourseResponse }): ReactNode {
  const { hasAccess } = useCourseAccess(course.id);
  const query = useGetCourseIntakesQuery({ id: course.id }, { refetchOnMountOrArgChange: true });
  const element = useRef<HTMLDivElement>(null);
  const location = useLocation();
  useEffect(() => {
    if (location.hash === '#intakes' && query.isSuccess) element.current?.scrollIntoView();
  }, [location, query.isSuccess]);
  return (
    <Box ref={element} id="intakes" sx={{ scrollMarginTop: 88, '&:empty': { display: 'none' } }}>
      <QueryView query={query}>
        {(data) => {
          if (hasAccess) return data.mine && <OwnIntake intake={data.mine} />;
          return isOnSale(course) && <Choices course={course} {...data} />;
        }}
      </QueryView>
    </Box>
  );
}
