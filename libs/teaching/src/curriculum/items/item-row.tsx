import { ItemKindIcon } from '@mirqat/courses';
import { isolate, OPENS_DIALOG, useLocale, UserText, useUrlDialog, useUrlState, words } from '@mirqat/ui-rtl';
import { Box, IconButton, Stack, Typography } from '@mui/material';
import { ArrowDown, ArrowUp, EllipsisVertical, Pencil, SlidersHorizontal, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useEditedCourse } from '../../editor/edited-course';
import { text as lessonText } from '../../lessons/text';
import { KeyChanges } from '../../quizzes/results/key-changes';
import { FilePicture } from '../../uploads/file-picture';
import { ActionMenu } from '../action-menu';
import type { Item } from '../rows';
import { text as curriculumText } from '../text';
import { DeleteItemDialog } from './item-dialogs';
import { ItemFacts } from './item-facts';
import { editItemPath } from './item-paths';
import { rulesText, text } from './text';

const PICTURE_WIDTH = 72;
const ON_WIDE_SCREENS = { display: { xs: 'none', sm: 'flex' } };

/** A lesson's number and poster, or another kind's icon. A phone has room for only one of the two. */
function Emblem({ item, lessonNumber }: { item: Item; lessonNumber: number }): ReactNode {
  const { format } = useLocale();
  const icon = <ItemKindIcon item={item} size={20} />;
  const tile = {
    display: 'grid',
    placeItems: 'center',
    width: PICTURE_WIDTH,
    aspectRatio: '16 / 9',
    borderRadius: 0.5,
  };
  return (
    <>
      <Box sx={{ minWidth: 28, color: 'text.secondary', fontWeight: 700 }}>
        {item.lesson ? (
          format.number(lessonNumber)
        ) : (
          <Box sx={{ display: { xs: 'flex', sm: 'none' }, color: 'primary.main' }}>{icon}</Box>
        )}
      </Box>
      <Box sx={{ ...ON_WIDE_SCREENS, mr: 1.5 }}>
        {item.lesson?.video ? (
          <FilePicture file={item.lesson.video} width={PICTURE_WIDTH} />
        ) : (
          <Box sx={{ ...tile, bgcolor: 'brand.tint', color: 'primary.main' }}>{icon}</Box>
        )}
      </Box>
    </>
  );
}

interface Props {
  item: Item;
  lessonNumber: number;
  handle: ReactNode;
  /** Undefined at the top of the list, as the other is at its foot. */
  onMoveUp: (() => void) | undefined;
  onMoveDown: (() => void) | undefined;
}

export function ItemRow({ item, lessonNumber, handle, onMoveUp, onMoveDown }: Props): ReactNode {
  const { t, pick } = useLocale();
  const course = useEditedCourse();
  const rules = useUrlDialog('rules');
  const [isDeleting, setIsDeleting] = useState(false);
  // Finding a quiz's changed keys reads every answer, so the list does it only for one that was edited here.
  const [wasEdited, setWasEdited] = useState(false);
  if (useUrlState().integer('edit') === item.id && !wasEdited) setWasEdited(true);

  const title = pick(item.titleAr, item.title);
  const named = { name: isolate(title) };
  const [editLabel, rulesLabel] = [t(lessonText.editNamed, named), t(rulesText.rulesOf, named)];
  const actions = [
    { icon: <SlidersHorizontal size={18} />, label: rulesText.rules, act: () => rules.open(item.id) },
    { icon: <ArrowUp size={18} />, label: curriculumText.moveUp, act: onMoveUp },
    { icon: <ArrowDown size={18} />, label: curriculumText.moveDown, act: onMoveDown },
    { icon: <Trash2 size={18} />, label: words.delete, act: () => setIsDeleting(true) },
  ];
  return (
    <>
      <Stack direction="row" sx={{ alignItems: 'center', minHeight: 64, py: 1, px: { xs: 0.5, sm: 1 } }}>
        {handle}
        <Emblem item={item} lessonNumber={lessonNumber} />
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Typography variant="subtitle1">
            <UserText>{title}</UserText>
          </Typography>
          <ItemFacts item={item} />
        </Box>
        <IconButton aria-label={rulesLabel} title={rulesLabel} onClick={() => rules.open(item.id)} sx={ON_WIDE_SCREENS}>
          <SlidersHorizontal size={18} />
        </IconButton>
        <IconButton
          component={Link}
          to={editItemPath(course.id, item)}
          state={OPENS_DIALOG}
          aria-label={editLabel}
          title={editLabel}
        >
          <Pencil size={18} />
        </IconButton>
        <ActionMenu actions={actions}>
          {(opener) => (
            <IconButton {...opener} aria-label={t(text.menu, named)}>
              <EllipsisVertical size={18} />
            </IconButton>
          )}
        </ActionMenu>
      </Stack>
      {wasEdited && item.kind === 'quiz' && (
        <Box sx={{ px: 2, pb: 2, '&:empty': { display: 'none' } }}>
          <KeyChanges quizId={item.subjectId} />
        </Box>
      )}
      {isDeleting && <DeleteItemDialog item={item} onClose={() => setIsDeleting(false)} />}
    </>
  );
}
