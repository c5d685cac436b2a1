import { liveWords } from '@mirqat/classroom';
import {
  Form,
  FormError,
  LinkButton,
  PageHeading,
  Panel,
  SubmitButton,
  useLocale,
  useUrlState,
  words,
} from '@mirqat/ui-rtl';
import { Box, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { SessionFields } from './session-fields';
import { text } from './text';
import { useSessionForm } from './use-session-form';

const LIST = '/teacher/live-sessions';
const DURATIONS = [30, 45, 60, 90, 120];

export function Component(): ReactNode {
  const { t } = useLocale();
  const navigate = useNavigate();
  const form = useSessionForm({ courseId: useUrlState().integer('course'), onSaved: () => navigate(LIST) });
  return (
    <Box sx={{ maxWidth: 860 }}>
      <PageHeading back={{ to: LIST, label: t(liveWords.title) }} title={t(text.create)} />
      <Panel>
        <Form form={form}>
          <SessionFields control={form.control} durations={DURATIONS} />
          <FormError form={form} title={t(text.pageFailed)} />
          <Stack direction="row" spacing={1.5}>
            <SubmitButton form={form} color="secondary" size="large">
              {t(text.submit)}
            </SubmitButton>
            <LinkButton to={LIST} color="inherit">
              {t(words.cancel)}
            </LinkButton>
          </Stack>
        </Form>
      </Panel>
    </Box>
  );
}
