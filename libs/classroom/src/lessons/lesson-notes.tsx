import {
  useAddNoteMutation,
  useDeleteNoteMutation,
  useListNotesQuery,
  useRewriteNoteMutation,
  type NoteResponse,
} from '@mirqat/api-client';
import { definePhrases, MAX_PAGE_SIZE, noteField } from '@mirqat/domain';
import {
  ConfirmDialog,
  Form,
  FormDialog,
  FormError,
  isolate,
  Ltr,
  QueryView,
  SubmitButton,
  TextInput,
  useComposer,
  useLocale,
  useRecordForm,
  UserParagraphs,
  words,
} from '@mirqat/ui-rtl';
import { Box, Button, IconButton, Stack, Typography } from '@mui/material';
import { Pencil, Play, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';

const text = definePhrases('lessonNotes', {
  save: { ar: 'احفظ الملاحظة', en: 'Save the note' },
  private: { ar: 'لا يراها أحد غيرك.', en: 'Only you can see it.' },
  pinned: {
    ar: 'عند {{moment}} من الدرس. لا يراها أحد غيرك.',
    en: 'At {{moment}} in the lesson. Only you can see it.',
  },
  none: { ar: 'لم تكتب ملاحظات في هذا الدرس بعد.', en: 'You have no notes in this lesson yet.' },
  at: { ar: 'عند {{moment}} من الدرس', en: 'at {{moment}} in the lesson' },
  jump: { ar: 'شغّل من {{moment}}', en: 'Play from {{moment}}' },
  edit: { ar: 'تعديل الملاحظة', en: 'Edit the note' },
  remove: { ar: 'حذف الملاحظة', en: 'Delete the note' },
  gone: { ar: 'ستُحذف الملاحظة نهائياً.', en: 'The note will be gone for good.' },
});

/** The lesson's video, as far as notes need it. */
export interface Playhead {
  /** Null when there is no video to pin to. */
  now: () => number | null;
  playFrom: (seconds: number) => void;
}

function EditDialog({ note, onClose }: { note: NoteResponse; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const [rewrite] = useRewriteNoteMutation();
  const form = useRecordForm({
    record: note,
    valuesOf: (saved = note) => ({ content: saved.content }),
    requestOf: (values) => values,
    update: (_changes, { id }, rewriteNoteRequest) => rewrite({ id, rewriteNoteRequest }).unwrap(),
    onSaved: onClose,
  });
  return (
    <FormDialog form={form} title={t(text.edit)} submitLabel={t(words.save)} onClose={onClose}>
      <TextInput control={form.control} name="content" field={noteField} rows={3} />
    </FormDialog>
  );
}

/** Away from its lesson it has no `playhead`, and only says its moment. */
export function Note({ note, playhead }: { note: NoteResponse; playhead?: Playhead }): ReactNode {
  const { t, format } = useLocale();
  const [deleteNote] = useDeleteNoteMutation();
  const [dialog, setDialog] = useState<'edit' | 'delete' | null>(null);
  const { id, seconds, content } = note;
  return (
    <div>
      <Stack direction="row" sx={{ alignItems: 'center' }}>
        {seconds === null || !playhead ? (
          <Typography variant="body2" color="textSecondary">
            {format.date(note.createdAt)}
            {seconds !== null && ` · ${t(text.at, { moment: isolate(format.clock(seconds)) })}`}
          </Typography>
        ) : (
          <Button
            size="small"
            aria-label={t(text.jump, { moment: format.clock(seconds) })}
            startIcon={<Play size={14} />}
            onClick={() => playhead.playFrom(seconds)}
            sx={{ bgcolor: 'brand.tint' }}
          >
            <Ltr>{format.clock(seconds)}</Ltr>
          </Button>
        )}
        <IconButton aria-label={t(text.edit)} onClick={() => setDialog('edit')} sx={{ ml: 'auto' }}>
          <Pencil size={16} />
        </IconButton>
        <IconButton aria-label={t(text.remove)} onClick={() => setDialog('delete')}>
          <Trash2 size={16} />
        </IconButton>
      </Stack>
      <UserParagraphs>{content}</UserParagraphs>
      {dialog === 'edit' && <EditDialog note={note} onClose={() => setDialog(null)} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={t(text.remove)}
          consequence={t(text.gone)}
          confirmLabel={t(words.delete)}
          isDestructive
          onConfirm={() => deleteNote({ id }).unwrap()}
          onClose={() => setDialog(null)}
        />
      )}
    </div>
  );
}

export function LessonNotes({ lessonId: id, playhead }: { lessonId: number; playhead: Playhead }): ReactNode {
  const { t, format } = useLocale();
  const [addNote] = useAddNoteMutation();
  // A note belongs to the moment at which its first letter was typed, however far the video has gone since.
  const form = useComposer({
    unsentKey: `note.${id}`,
    defaultValues: { content: '', seconds: null as number | null },
    submit: (addNoteRequest) => addNote({ id, addNoteRequest }).unwrap(),
  });
  const seconds = useWatch({ control: form.control, name: 'seconds' });

  function pin(typed: string): string {
    form.methods.setValue('seconds', typed === '' ? null : (seconds ?? playhead.now()));
    return typed;
  }

  return (
    <Stack spacing={1.5}>
      <Form form={form}>
        <TextInput
          control={form.control}
          name="content"
          field={noteField}
          rows={2}
          mask={pin}
          hint={seconds === null ? t(text.private) : t(text.pinned, { moment: isolate(format.clock(seconds)) })}
        />
        <FormError form={form} />
        <SubmitButton form={form} variant="outlined" sx={{ alignSelf: 'end', mt: -1.5 }}>
          {t(text.save)}
        </SubmitButton>
      </Form>
      <QueryView
        query={useListNotesQuery({ id, limit: MAX_PAGE_SIZE })}
        empty={<Typography color="textSecondary">{t(text.none)}</Typography>}
      >
        {({ items }) => (
          <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none' }}>
            {items.map((note) => (
              <Box key={note.id} component="li" sx={{ py: 1.5, borderTop: 1, borderColor: 'divider' }}>
                <Note note={note} playhead={playhead} />
              </Box>
            ))}
          </Box>
        )}
      </QueryView>
    </Stack>
  );
}
