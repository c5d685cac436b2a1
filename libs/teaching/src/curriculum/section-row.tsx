import { useDeleteSectionMutation, useUpdateSectionMutation, type ManagedSectionResponse } from '@mirqat/api-client';
import { counts, isolate, PANEL_PADDING, useLocale, UserText, useToasts } from '@mirqat/ui-rtl';
import { IconButton, Menu, MenuItem, Stack, Typography } from '@mui/material';
import { ArrowDown, ArrowUp, EllipsisVertical, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { DeleteDialog } from '../forms/delete-button';
import { SectionDialog } from './section-dialog';
import { text } from './text';

interface Props {
  courseId: number;
  section: ManagedSectionResponse;
  lessonCount: number;
  isLast: boolean;
}

export function SectionRow({ courseId, section, lessonCount, isLast }: Props): ReactNode {
  const { t, pick } = useLocale();
  const toasts = useToasts();
  const [updateSection] = useUpdateSectionMutation();
  const [deleteSection] = useDeleteSectionMutation();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [dialog, setDialog] = useState<'edit' | 'delete' | null>(null);
  const title = pick(section.titleAr, section.title);
  const name = isolate(title);
  const { id, order } = section;
  const moveTo = (place: number): void =>
    void updateSection({ id, updateSectionRequest: { order: place } })
      .unwrap()
      .catch((error: unknown) => toasts.failure(error, t(text.moveFailed)));
  const actions = [
    { icon: Pencil, label: text.renameSection, act: () => setDialog('edit') },
    { icon: ArrowUp, label: text.sectionUp, act: () => moveTo(order - 1), isOff: order === 1 },
    { icon: ArrowDown, label: text.sectionDown, act: () => moveTo(order + 1), isOff: isLast },
    { icon: Trash2, label: text.deleteSection, act: () => setDialog('delete') },
  ];
  return (
    <Stack
      direction="row"
      sx={{ alignItems: 'center', gap: 1.5, minHeight: 64, pl: PANEL_PADDING, pr: 1, bgcolor: 'wash.neutral' }}
    >
      <Typography variant="h3" sx={{ flex: 1, minWidth: 0 }}>
        <UserText>{title}</UserText>
      </Typography>
      <Typography variant="body2" color="textSecondary">
        {t(counts.lessons, { count: lessonCount })}
      </Typography>
      <IconButton
        aria-label={t(text.sectionMenu, { name })}
        aria-haspopup="menu"
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      >
        <EllipsisVertical size={18} />
      </IconButton>
      <Menu open={anchor !== null} anchorEl={anchor} onClose={() => setAnchor(null)}>
        {actions.map(({ icon: Icon, label, act, isOff }) => (
          <MenuItem
            key={label.key}
            disabled={isOff}
            onClick={() => {
              setAnchor(null);
              act();
            }}
          >
            <Icon size={18} />
            {t(label)}
          </MenuItem>
        ))}
      </Menu>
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
