import { api, useGetQuizQuery, useGetTutorialQuery, type StoreDispatch } from '@mirqat/api-client';
import {
  AssignmentView,
  ClassRecording,
  ItemHeading,
  ItemPanes,
  LessonContent,
  LIVE_LIST_REFRESH,
  LiveSchedule,
  LiveStatusChip,
  QuizFacts,
  StudentActions,
} from '@mirqat/classroom';
import { EmptyState, failureMessage, IconTile, LinkButton, QueryView, useLocale, UserParagraphs } from '@mirqat/ui-rtl';
import { Stack, Typography } from '@mui/material';
import { Lock } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useDispatch } from 'react-redux';
import { QuizDetails } from '../quiz-details';
import { ItemFacts, ItemLock, type ItemProps } from './item-facts';
import { NextButton, StepButtons, type StepProps } from './step-buttons';
import { aboutText, text } from './text';

function useRefusals({ error }: { error?: unknown }): Record<number, ReactNode> {
  const refusal = <EmptyState title={failureMessage(error, useLocale().t)} />;
  return { 403: refusal, 404: refusal };
}

function Locked({ item, path }: ItemProps): ReactNode {
  const { t } = useLocale();
  const awaited = path.items.find(({ id }) => id === item.lock?.itemId);
  return (
    <Stack spacing={1} sx={{ alignItems: 'center', textAlign: 'center', py: { xs: 2, md: 6 } }}>
      <IconTile icon={Lock} size={56} />
      <Typography variant="h3" component="p">
        {t(text.notOpen)}
      </Typography>
      <Typography>
        <ItemLock item={item} path={path} />
      </Typography>
      {awaited?.state === 'waiting' && <Typography color="textSecondary">{t(text.awaitsMark)}</Typography>}
    </Stack>
  );
}

function Quiz({ id }: { id: number }): ReactNode {
  const { t } = useLocale();
  const query = useGetQuizQuery({ id });
  return (
    <QueryView query={query} refusals={useRefusals(query)}>
      {(quiz) => (
        <Stack spacing={1.5} sx={{ alignItems: 'start' }}>
          {'standing' in quiz ? (
            <QuizDetails quiz={quiz} />
          ) : (
            <>
              <QuizFacts quiz={quiz} />
              <LinkButton to={`/quiz/${id}/preview`} variant="contained">
                {t(text.preview)}
              </LinkButton>
            </>
          )}
        </Stack>
      )}
    </QueryView>
  );
}

function LiveClass({ id }: { id: number }): ReactNode {
  const query = useGetTutorialQuery({ id }, LIVE_LIST_REFRESH);
  return (
    <QueryView query={query} refusals={useRefusals(query)}>
      {(session) => {
        const hasRecording = session.recordingState === 'ready' && !session.isOpen;
        return (
          <Stack spacing={1.5}>
            {hasRecording && <ClassRecording tutorial={session} />}
            <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
              <LiveSchedule session={session} />
              <LiveStatusChip session={session} />
            </Stack>
            {session.description && <UserParagraphs color="textSecondary">{session.description}</UserParagraphs>}
            {!hasRecording && (
              <div>
                <StudentActions session={session} />
              </div>
            )}
          </Stack>
        );
      }}
    </QueryView>
  );
}

/** A mark that arrives while the item is open reaches the path first. */
function useRefreshOnMark({ state }: ItemProps['item']): void {
  const dispatch = useDispatch<StoreDispatch>();
  const last = useRef(state);
  useEffect(() => {
    if (last.current === 'waiting' && state !== 'waiting')
      dispatch(api.util.invalidateTags(['Quizzes', 'Assignments']));
    last.current = state;
  }, [state, dispatch]);
}

function Details({ item, path }: ItemProps): ReactNode {
  useRefreshOnMark(item);
  if (item.lock) return <Locked item={item} path={path} />;
  if (item.kind === 'assignment') return <AssignmentView assignmentId={item.subjectId} />;
  return item.kind === 'quiz' ? <Quiz id={item.subjectId} /> : <LiveClass id={item.subjectId} />;
}

/** The item that is open in the classroom, of any kind. Key it by the item. */
export function ItemView(props: StepProps): ReactNode {
  const { t, pick } = useLocale();
  const { item, path } = props;
  const actions = <StepButtons {...props} />;
  if (item.kind === 'lesson' && !item.lock) {
    const endOffer = item !== path.items.at(-1) && <NextButton {...props} />;
    return <LessonContent lessonId={item.subjectId} tracksProgress actions={actions} endOffer={endOffer} />;
  }
  const details = { value: 'details', label: t(aboutText[item.kind]), content: <Details item={item} path={path} /> };
  return (
    <>
      <ItemHeading
        title={pick(item.titleAr, item.title)}
        facts={<ItemFacts item={item} path={path} />}
        actions={actions}
      />
      <ItemPanes panes={[details]} first={details.value} />
    </>
  );
}
