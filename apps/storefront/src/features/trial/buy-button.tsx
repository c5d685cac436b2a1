import type { CourseResponse } from '@mirqat/api-client';
import { isOnSale } from '@mirqat/courses';
import { LinkButton, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { text } from './text';

export function BuyButton({ course }: { course: CourseResponse }): ReactNode {
  const { t, format } = useLocale();
  if (!isOnSale(course)) return null;
  return (
    <LinkButton to={`/course/${course.id}/payment`} variant="contained" color="secondary" size="large">
      {t(text.buy, { price: format.money(course.price) })}
    </LinkButton>
  );
}
