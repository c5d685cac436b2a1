import { useDeleteSectionMutation, useUpdateSectionMutation, type ManagedSectionResponse } from '@mirqat/api-client';
import type { ItemKind } from '@mirqat/domain';
import { counts, isolate, PANEL_PADDING, useLocale, UserText, useToasts } from '@mirqat/ui-rtl';
import { Box, IconButton, Stack, Typography } from '@mui/material';
import { ArrowDown, ArrowUp, EllipsisVertical, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { DeleteDialog } from '../forms/delete-button';
import { ActionMenu } from './action-menu';
import { addActions } from './items/adding';
import { SectionDialog } from './section-dialog';
import { text } from './text';

interface Props {
  courseId: number;
  section: ManagedSectionResponse;
  lessonCount: number;
  isLast: boolean;
  onAdd: (kind: ItemKind) => void;
}

export function SectionRow({ courseId, section, lessonCount, isLast, onAdd }: Props): ReactNode {
  const { t, pick } = useLocale();
  const toasts = useToasts();
  const [updateSection] = useUpdateSectionMutation();
  const [deleteSection] = useDeleteSectionMutation();
  const [dialog, setDialog] = useState<'edit' | 'delete' | null>(null);
  const title = pick(section.titleAr, section.title);
  const name = isolate(title);
  const addLabel = t(text.addTo, { name });
  const { id, order } = section;
  const moveTo = (place: number): void =>
    void updateSection({ id, updateSectionRequest: { order: place } })
      .unwrap()
      .catch((error: unknown) => toasts.failure(error, t(text.moveFailed)));
  const actions = [
    { icon: <Pencil size={18} />, label: text.renameSection, act: () => setDialog('edit') },
    { icon: <ArrowUp size={18} />, label: text.moveUp, act: order === 1 ? undefined : () => moveTo(order - 1) },
    { icon: <ArrowDown size={18} />, label: text.moveDown, act: isLast ? undefined : () => moveTo(order + 1) },
    { icon: <Trash2 size={18} />, label: text.deleteSection, act: () => setDialog('delete') },
  ];
  return (
    <Stack
      direction="row"
      sx={{
        alignItems: 'center',
        minHeight: 64,
        py: 1,
        pl: PANEL_PADDING,
        pr: { xs: 0.5, sm: 1 },
        bgcolor: 'wash.neutral',
      }}
    >
      <Box sx={{ flex: 1, minWidth: 0, display: 'flex', flexWrap: 'wrap', alignItems: 'baseline', columnGap: 1.5 }}>
        <Typography variant="h3">
          <UserText>{title}</UserText>
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {t(counts.lessons, { count: lessonCount })}
        </Typography>
      </Box>
      <ActionMenu actions={addActions(onAdd)}>
        {(opener) => (
          <IconButton {...opener} color="primary" aria-label={addLabel} title={addLabel}>
            <Plus size={20} />
          </IconButton>
        )}
      </ActionMenu>
      <ActionMenu actions={actions}>
        {(opener) => (
          <IconButton {...opener} aria-label={t(text.sectionMenu, { name })}>
            <EllipsisVertical size={18} />
          </IconButton>
        )}
      </ActionMenu>
      {dialog === 'edit' && <SectionDialog courseId={courseId} section={section} onClose={() => setDialog(null)} />}
      {dialog === 'delete' && (
        <DeleteDialog
          title={t(text.deleteSection)}
          consequence={t(text.deleteSectionWarning, { name })}
          done={t(text.sectionDeleted)}
          remove={() => deleteSection({ id }).unwrap()}
          onClose={() => setDialog(null)}
        />
      )}
    </Stack>
  );
}
