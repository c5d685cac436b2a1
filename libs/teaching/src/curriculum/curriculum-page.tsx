import { useGetCurriculumQuery } from '@mirqat/api-client';
import { EmptyState, LinkButton, Panel, QueryView, useLocale, WithSidebar } from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { FolderPlus, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { coursePath } from '../courses/with-course';
import { useEditedCourse } from '../editor/edited-course';
import { TabHeading } from '../editor/tab-heading';
import { text as lessonText } from '../lessons/text';
import { QueuePanel, UnfinishedPanel } from '../uploads/queue-panel';
import { useConversionUpdates } from '../uploads/video-state';
import { CurriculumEditor } from './curriculum-editor';
import { SectionDialog } from './section-dialog';
import { text } from './text';
import { VideoDrop } from './video-drop';

export function Component(): ReactNode {
  const { t } = useLocale();
  const { id } = useEditedCourse();
  const query = useGetCurriculumQuery({ id });
  const [isAddingSection, setIsAddingSection] = useState(false);
  useConversionUpdates(
    query,
    query.data?.lessons.map(({ video }) => video),
  );
  const actions = (
    <>
      <Button variant="outlined" startIcon={<FolderPlus size={18} />} onClick={() => setIsAddingSection(true)}>
        {t(text.addSection)}
      </Button>
      <LinkButton to={`${coursePath(id)}/lessons/create`} variant="contained" startIcon={<Plus size={18} />}>
        {t(lessonText.add)}
      </LinkButton>
    </>
  );
  return (
    <>
      <TabHeading title={t(text.title)} subtitle={t(text.intro)} actions={actions} />
      <QueryView query={query}>
        {(curriculum) => (
          <WithSidebar
            isSidebarFirst
            sidebar={
              <>
                <VideoDrop courseId={id} curriculum={curriculum} />
                <QueuePanel courseId={id} />
                <UnfinishedPanel />
              </>
            }
          >
            <Panel isFlush sx={{ '& ol': { mt: '-1px' } }}>
              <CurriculumEditor courseId={id} curriculum={curriculum} reload={query.refetch} />
              {curriculum.lessons.length === 0 && (
                <EmptyState title={t(lessonText.none)} description={t(text.noneHint)} />
              )}
            </Panel>
          </WithSidebar>
        )}
      </QueryView>
      {isAddingSection && <SectionDialog courseId={id} onClose={() => setIsAddingSection(false)} />}
    </>
  );
}
