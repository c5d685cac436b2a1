import { NationalIdNotice } from '@mirqat/account';
import {
  useListCourseMessagesQuery,
  type CourseResponse,
  type PathItemResponse,
  type PathResponse,
} from '@mirqat/api-client';
import { itemPath, ItemPanes, ItemSurroundings, keyOfItem, type Pane } from '@mirqat/classroom';
import { EmptyState, focusContent, useLocale, useStartFromTop, useUrlDialog, useUrlState } from '@mirqat/ui-rtl';
import { Box, Paper, Typography, useMediaQuery } from '@mui/material';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { BAR_HEIGHT, ClassroomBar } from './classroom-bar';
import { tabText } from './classroom-text';
import { CourseLive } from './course-live';
import { CourseMessages } from './course-messages';
import { CourseQuizzes } from './course-quizzes';
import { EarnedCertificate } from './earned-certificate';
import { CertificateDialog } from './path/certificate-dialog';
import { ItemGone } from './path/item-gone';
import { ItemView } from './path/item-view';
import { IntakeLine, PathList } from './path/path-list';
import { itemToResume } from './path/steps';
import { PracticeLink } from './practice-link';
import { SidePanel } from './side-panel';
import { text } from './text';

const COLUMNS = {
  display: 'grid',
  alignItems: 'start',
  gap: 2,
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 380px' },
  maxWidth: 1800,
  mx: 'auto',
  p: { md: 1.5 },
  // The bar, the lesson's heading and a site's banner.
  '--around-video': `${BAR_HEIGHT + 120}px`,
};
const STAGE = { overflow: 'clip', borderWidth: { xs: '0 0 1px', md: 1 }, borderRadius: { xs: 0, md: 1 } };

interface Props {
  course: CourseResponse;
  path: PathResponse;
}

function useCoursePanes({ course, path }: Props, list: ReactNode, practice: ReactNode): Pane[] {
  const { t } = useLocale();
  const { id } = course;
  const unread = useListCourseMessagesQuery({ id, unread: true, limit: 1 }).currentData?.total;
  const padded = (content: ReactNode): ReactNode => <Box sx={{ p: 2 }}>{content}</Box>;
  return [
    {
      value: 'lessons',
      label: t(text.lessons),
      content: (
        <>
          {list}
          {practice}
        </>
      ),
    },
    {
      value: 'quizzes',
      label: t(tabText.quizzes),
      content: (
        <>
          {practice}
          {padded(<CourseQuizzes courseId={id} path={path} />)}
        </>
      ),
    },
    {
      value: 'messages',
      label: unread ? t(tabText.messagesUnread, { unread }) : t(tabText.messages),
      content: padded(<CourseMessages course={course} />),
    },
    { value: 'live', label: t(tabText.live), content: padded(<CourseLive courseId={id} path={path} />) },
  ];
}

/** The item that the address names, or else the one to resume. `goneKey` names one that the course does not have. */
function useCurrentItem(path: PathResponse): { current?: PathItemResponse; goneKey?: string } {
  const url = useUrlState();
  const resumed = itemToResume(path);
  // Chosen once, so that finishing a lesson does not pull it away mid-sentence.
  const [resumedId, setResumedId] = useState(resumed?.id);
  const kept = path.items.find(({ id }) => id === resumedId);
  if (!kept && resumed) setResumedId(resumed.id);

  const lessonId = url.integer('lesson');
  const askedKey = lessonId ? keyOfItem({ kind: 'lesson', subjectId: lessonId }) : url.text('item');
  const asked = path.items.find((item) => keyOfItem(item) === askedKey);
  return { current: asked ?? kept, goneKey: asked ? undefined : askedKey };
}

/** A new item starts from the top, and takes the focus if the button that led to it is gone. */
function useArrivalAt(itemId: number | undefined): void {
  const last = useRef(itemId);
  useEffect(() => {
    if (last.current === itemId) return;
    last.current = itemId;
    scrollTo({ top: 0 });
    if (document.activeElement === document.body) focusContent();
  }, [itemId]);
}

/** The open item with the course's tabs beside it, or on a narrow screen under it. */
export function Classroom({ course, path, account }: Props & { account: ReactNode }): ReactNode {
  const { t } = useLocale();
  const [url, navigate, dialog] = [useUrlState(), useNavigate(), useUrlDialog('certificate')];
  const isNarrow = useMediaQuery((theme) => theme.breakpoints.down('md'));
  const { current, goneKey } = useCurrentItem(path);
  useStartFromTop();
  useArrivalAt(current?.id);

  const isDialogOpen = url.text('certificate') !== undefined;
  function show(item: PathItemResponse): void {
    const address = itemPath(course.id, item);
    void navigate(address, { replace: isDialogOpen || address === location.pathname + location.search });
  }

  const list = current ? (
    <PathList path={path} currentId={current.id} onSelect={show} />
  ) : (
    <Typography color="textSecondary" sx={{ p: 2 }}>
      {t(text.noLessonsHint)}
    </Typography>
  );
  const practice = <PracticeLink courseId={course.id} />;
  const panes = useCoursePanes({ course, path }, list, isNarrow && practice);
  const earned = path.isCompleted && (
    <Box sx={{ p: 1.5, '&:empty': { display: 'none' } }}>
      <EarnedCertificate courseId={course.id} />
    </Box>
  );

  return (
    <>
      <ClassroomBar
        course={course}
        path={path}
        onCertificate={() => dialog.open('left')}
        links={!isNarrow && practice}
        account={account}
      />
      <main>
        <Box sx={{ px: 1.5 }}>
          <NationalIdNotice />
        </Box>
        <Box sx={COLUMNS}>
          <Paper sx={STAGE}>
            {goneKey && <ItemGone isLesson={goneKey.startsWith('lesson-')} />}
            <ItemSurroundings value={isNarrow ? { coursePanes: panes, notice: earned } : { coursePanes: [] }}>
              {current ? (
                <ItemView key={current.id} item={current} path={path} onSelect={show} />
              ) : (
                <>
                  <EmptyState title={t(text.noLessons)} description={path.intake && <IntakeLine path={path} />} />
                  <ItemPanes panes={[]} />
                </>
              )}
            </ItemSurroundings>
          </Paper>
          {!isNarrow && <SidePanel panes={panes} notice={earned} />}
        </Box>
      </main>
      {isDialogOpen && <CertificateDialog path={path} onSelect={show} onClose={dialog.close} />}
    </>
  );
}
