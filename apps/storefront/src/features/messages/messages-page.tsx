import { useListMyMessagesQuery } from '@mirqat/api-client';
import { Conversations, messageWords } from '@mirqat/classroom';
import { definePhrases } from '@mirqat/domain';
import { EmptyState, LinkButton, LIST_PAGE_SIZE, PageHeading, useLocale, useUrlState } from '@mirqat/ui-rtl';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';

const text = definePhrases('myMessages', {
  hint: {
    ar: 'راسل مدرسك من تبويب «الرسائل» داخل دورته.',
    en: 'Write to a teacher from the Messages tab of their course.',
  },
  myCourses: { ar: 'دوراتي', en: 'My courses' },
});

export function Component(): ReactNode {
  const { t } = useLocale();
  const messages = useListMyMessagesQuery({ latest: true, page: useUrlState().page, limit: LIST_PAGE_SIZE });
  const myCourses = (
    <LinkButton to="/student/courses" variant="contained">
      {t(text.myCourses)}
    </LinkButton>
  );
  return (
    <Box sx={{ maxWidth: 860, mx: 'auto' }}>
      <PageHeading title={t(messageWords.title)} subtitle={t(text.hint)} />
      <Conversations query={messages} empty={<EmptyState title={t(messageWords.none)} action={myCourses} />} />
    </Box>
  );
}
