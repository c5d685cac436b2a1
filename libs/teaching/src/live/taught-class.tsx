import { useGetTutorialQuery, type TutorialResponse } from '@mirqat/api-client';
import { liveWords } from '@mirqat/classroom';
import { EmptyState, LinkButton, QueryView, useIdParam, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';

interface Props {
  refresh?: { pollingInterval: number };
  children: (session: TutorialResponse) => ReactNode;
}

/** A page about the class that the address names, for its teacher only. */
export function TaughtClass({ refresh, children }: Props): ReactNode {
  const { t } = useLocale();
  const query = useGetTutorialQuery({ id: useIdParam() }, refresh);
  const back = <LinkButton to="/teacher/live-sessions">{t(liveWords.title)}</LinkButton>;
  const missing = <EmptyState isPage title={t(liveWords.notFound)} action={back} />;
  return (
    <QueryView query={query} isPage refusals={{ 403: missing, 404: missing }}>
      {(session) => (session.isHost ? children(session) : missing)}
    </QueryView>
  );
}
