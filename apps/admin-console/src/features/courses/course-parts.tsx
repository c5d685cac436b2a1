import { useGetCourseSummaryQuery, type CourseResponse } from '@mirqat/api-client';
import { CourseLine } from '@mirqat/courses';
import { CATALOGUE_SORTS, fullName } from '@mirqat/domain';
import {
  FilterSelect,
  optionsFrom,
  QueryView,
  StatCard,
  StatGrid,
  useLocale,
  UserText,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Box, IconButton, Tooltip } from '@mui/material';
import { Calculator, Gift, Library, Wallet, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { sortNames, text } from './management-text';

/** A course's cover, title and teacher, as a link to its page. */
export function CourseCell({ course }: { course: CourseResponse }): ReactNode {
  const { t } = useLocale();
  const teacher = course.teacher ? <UserText>{fullName(course.teacher)}</UserText> : t(text.platform);
  return <CourseLine course={course} to={`/admin/courses/${course.id}`} detail={teacher} />;
}

export function CourseStats(): ReactNode {
  const { t, format } = useLocale();
  return (
    <Box sx={{ mb: 3 }}>
      <QueryView query={useGetCourseSummaryQuery()}>
        {({ totalCourses, averagePrice, freeCourses, totalValue }) => (
          <StatGrid>
            <StatCard icon={Library} label={t(text.totalCourses)} value={format.number(totalCourses)} />
            <StatCard
              icon={Calculator}
              label={t(text.averagePrice)}
              value={averagePrice === null ? null : format.money(averagePrice)}
            />
            <StatCard icon={Gift} label={t(text.freeCourses)} value={format.number(freeCourses)} />
            <StatCard icon={Wallet} label={t(text.totalValue)} value={format.money(totalValue)} />
          </StatGrid>
        )}
      </QueryView>
    </Box>
  );
}

export function CourseSort(): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  return (
    <FilterSelect
      label={t(text.sort)}
      value={url.choice('sort', CATALOGUE_SORTS) ?? 'newest'}
      options={optionsFrom(sortNames, t)}
      onChange={(sort) => url.update({ sort })}
    />
  );
}

interface RowButtonProps {
  icon: LucideIcon;
  label: string;
  isDestructive?: boolean;
  isDisabled?: boolean;
  onClick: () => void;
}

export function RowButton({ icon: Icon, label, isDestructive, isDisabled, onClick }: RowButtonProps): ReactNode {
  const button = (
    <IconButton aria-label={label} color={isDestructive ? 'error' : 'primary'} disabled={isDisabled} onClick={onClick}>
      <Icon size={18} />
    </IconButton>
  );
  // A disabled button fires no events for a tooltip to follow.
  return isDisabled ? (
    button
  ) : (
    <Tooltip title={label} disableInteractive>
      {button}
    </Tooltip>
  );
}
