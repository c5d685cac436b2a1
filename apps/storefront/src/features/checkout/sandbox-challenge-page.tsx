import { useAnswerSandboxChallengeMutation, useGetSandboxChallengeQuery } from '@mirqat/api-client';
import { NotFoundPage } from '@mirqat/app-shell';
import { FactList, PageHeading, Panel, QueryView, useLocale, useToasts } from '@mirqat/ui-rtl';
import { Button, Container, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { challengeText, text } from './text';

/** Stands in for a bank's 3-D Secure page, so it has none of the site's frame. */
export function Component(): ReactNode {
  const { t, format } = useLocale();
  const toasts = useToasts();
  const id = encodeURIComponent(useParams().paymentId ?? '');
  const challenge = useGetSandboxChallengeQuery({ id });
  const [answer, { isLoading, isSuccess }] = useAnswerSandboxChallengeMutation();
  async function reply(approve: boolean): Promise<void> {
    const { data, error } = await answer({ id, answerChallengeRequest: { approve } });
    if (data) location.replace(data.returnUrl);
    else toasts.failure(error);
  }
  const isBusy = isLoading || isSuccess;
  return (
    <Container component="main" maxWidth="xs" sx={{ py: 8 }}>
      <QueryView query={challenge} isPage refusals={{ 404: <NotFoundPage /> }}>
        {({ amount, cardLastFour, isPending, returnUrl }) => (
          <Panel>
            <PageHeading title={t(challengeText.title)} subtitle={t(challengeText.notice)} />
            <FactList
              facts={[
                { label: t(text.amount), value: format.money(amount) },
                { label: t(challengeText.card), value: cardLastFour },
              ]}
            />
            <Stack spacing={1} sx={{ mt: 3 }}>
              {isPending || isBusy ? (
                <>
                  <Button variant="contained" size="large" loading={isBusy} onClick={() => void reply(true)}>
                    {t(challengeText.approve)}
                  </Button>
                  <Button color="error" disabled={isBusy} onClick={() => void reply(false)}>
                    {t(challengeText.decline)}
                  </Button>
                </>
              ) : (
                <Button variant="contained" size="large" href={returnUrl}>
                  {t(challengeText.answered)}
                </Button>
              )}
            </Stack>
          </Panel>
        )}
      </QueryView>
    </Container>
  );
}
