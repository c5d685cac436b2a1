import {
  EmptyState,
  LinkButton,
  Panel,
  QueryView,
  useLocale,
  useUrlDialog,
  useUrlState,
  WithSidebar,
} from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { ChevronDown, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useEditedCourse } from '../editor/edited-course';
import { TabHeading } from '../editor/tab-heading';
import { text as lessonText } from '../lessons/text';
import { QueuePanel, UnfinishedPanel } from '../uploads/queue-panel';
import { ActionMenu } from './action-menu';
import { CurriculumEditor } from './curriculum-editor';
import { addActions, useAdding } from './items/adding';
import { DeadEndNotice } from './items/dead-end-notice';
import { deadEndsOf } from './items/dead-ends';
import { EditItemDialog } from './items/item-dialogs';
import { curriculumPath } from './items/item-paths';
import { RulesDialog } from './items/rules-dialog';
import { SectionDialog } from './section-dialog';
import { text } from './text';
import { useCoursePath, type CoursePath } from './use-course-path';
import { VideoDrop } from './video-drop';

/** These have addresses, so that a warning under another tab can link to its fix. */
function AddressedDialogs({ path }: { path: CoursePath }): ReactNode {
  const [url, rules, edit] = [useUrlState(), useUrlDialog('rules'), useUrlDialog('edit')];
  const [ruled, edited] = ['rules', 'edit'].map((name) => path.items.find(({ id }) => id === url.integer(name)));
  if (ruled) return <RulesDialog key={ruled.id} item={ruled} path={path} onClose={rules.close} />;
  return edited && <EditItemDialog key={edited.id} item={edited} onClose={edit.close} />;
}

export function Component(): ReactNode {
  const { t } = useLocale();
  const course = useEditedCourse();
  const { id } = course;
  const query = useCoursePath(course);
  const { add, dialog } = useAdding(id);
  const [isAddingSection, setIsAddingSection] = useState(false);
  const actions = (
    <>
      <Button onClick={() => setIsAddingSection(true)}>{t(text.addSection)}</Button>
      <ActionMenu actions={addActions(add)}>
        {(opener) => (
          <Button {...opener} variant="outlined" endIcon={<ChevronDown size={18} />}>
            {t(text.addOther)}
          </Button>
        )}
      </ActionMenu>
      <LinkButton to={`${curriculumPath(id)}/create`} variant="contained" startIcon={<Plus size={18} />}>
        {t(lessonText.add)}
      </LinkButton>
    </>
  );
  return (
    <>
      <TabHeading title={t(text.title)} subtitle={t(text.intro)} actions={actions} />
      <QueryView query={query}>
        {(path) => (
          <WithSidebar
            sidebar={
              <>
                <VideoDrop courseId={id} curriculum={path.curriculum} />
                <QueuePanel courseId={id} />
                <UnfinishedPanel />
              </>
            }
          >
            <DeadEndNotice courseId={id} deadEnds={deadEndsOf(path.items, path.rules)} />
            <Panel isFlush sx={{ '& ol': { mt: '-1px' } }}>
              <CurriculumEditor courseId={id} curriculum={path.curriculum} reload={query.refetch} onAdd={add} />
              {path.items.length === 0 && <EmptyState title={t(lessonText.none)} description={t(text.noneHint)} />}
            </Panel>
            <AddressedDialogs path={path} />
          </WithSidebar>
        )}
      </QueryView>
      {dialog}
      {isAddingSection && <SectionDialog courseId={id} onClose={() => setIsAddingSection(false)} />}
    </>
  );
}
