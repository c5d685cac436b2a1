import { useListCourseStaffQuery } from '@mirqat/api-client';
import { EmptyState, Panel, QueryView, useLocale } from '@mirqat/ui-rtl';
import { Box, Button, Stack, Typography } from '@mui/material';
import { UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useEditedCourse } from '../editor/edited-course';
import { TabHeading } from '../editor/tab-heading';
import { governs } from '../editor/tabs';
import { AddMemberDialog } from './add-member-dialog';
import { MemberRow } from './member-row';
import { text } from './text';

export function Component(): ReactNode {
  const { t } = useLocale();
  const course = useEditedCourse();
  const [isAdding, setIsAdding] = useState(false);
  const add = governs(course) && (
    <Button variant="contained" startIcon={<UserPlus size={18} />} onClick={() => setIsAdding(true)}>
      {t(text.add)}
    </Button>
  );
  return (
    <>
      <TabHeading title={t(text.title)} subtitle={t(text.intro)} actions={add} />
      <Panel isFlush>
        <QueryView query={useListCourseStaffQuery({ id: course.id })} empty={<EmptyState title={t(text.alone)} />}>
          {(members) => (
            <Box
              component="ul"
              aria-label={t(text.title)}
              sx={{ m: 0, p: 0, listStyle: 'none', 'li + li': { borderTop: 1, borderColor: 'divider' } }}
            >
              {members.map((member) => (
                <MemberRow key={member.id} course={course} member={member} />
              ))}
            </Box>
          )}
        </QueryView>
      </Panel>
      <Stack spacing={1} sx={{ mt: 2, maxWidth: 720 }}>
        {[text.co_teacher, text.assistant, text.messages].map((note) => (
          <Typography key={note.key} variant="body2" color="textSecondary">
            {t(note)}
          </Typography>
        ))}
      </Stack>
      {isAdding && <AddMemberDialog course={course} onClose={() => setIsAdding(false)} />}
    </>
  );
}
