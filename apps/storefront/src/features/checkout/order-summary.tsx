import type { CourseResponse } from '@mirqat/api-client';
import { fullName } from '@mirqat/domain';
import { CourseCover, FactList, Panel, useLocale, UserText } from '@mirqat/ui-rtl';
import { Box, Divider, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

export function OrderSummary({ course }: { course: CourseResponse }): ReactNode {
  const { t, pick, format } = useLocale();
  const { price, originalPrice, teacher } = course;
  return (
    <Panel title={t(text.summary)}>
      <Stack spacing={2} divider={<Divider />}>
        <Stack direction="row" spacing={2} sx={{ alignItems: 'center' }}>
          <CourseCover url={course.thumbnailUrl} sx={{ width: 104, borderRadius: 0.75 }} />
          <Box sx={{ minWidth: 0 }}>
            <Typography variant="subtitle1">
              <UserText>{pick(course.titleAr, course.title)}</UserText>
            </Typography>
            {teacher && (
              <Typography variant="body2" color="textSecondary">
                <UserText>{fullName(teacher)}</UserText>
              </Typography>
            )}
          </Box>
        </Stack>
        {originalPrice !== null && originalPrice > price && (
          <FactList
            facts={[
              { label: t(text.listPrice), value: format.money(originalPrice) },
              { label: t(text.discount), value: format.money(originalPrice - price) },
            ]}
          />
        )}
        <div>
          <Stack direction="row" sx={{ alignItems: 'baseline', justifyContent: 'space-between' }}>
            <Typography variant="subtitle1">{t(text.total)}</Typography>
            <Typography variant="h2" component="p" color="primary">
              {format.money(price)}
            </Typography>
          </Stack>
          <Typography variant="body2" color="textSecondary">
            {t(text.lifetime)}
          </Typography>
        </div>
      </Stack>
    </Panel>
  );
}
