import { useDeleteBankQuestionMutation, type BankQuestionResponse } from '@mirqat/api-client';
import { AnswerKey, QuestionPassage, questionTypeNames, quizWords } from '@mirqat/classroom';
import { bankFields, difficultyNames } from '@mirqat/domain';
import {
  ConfirmDialog,
  fallbacks,
  isolate,
  RichText,
  StatusChip,
  TextLink,
  useLocale,
  UserText,
  useToasts,
  useUrlDialog,
  words,
} from '@mirqat/ui-rtl';
import { Box, Button, Checkbox, IconButton, Stack, Typography } from '@mui/material';
import { ChevronDown, ChevronUp, Copy, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { shortName } from '../questions/short-name';
import { purposeNames } from '../questions/text';
import { text } from './text';

interface Props {
  question: BankQuestionResponse;
}

function Usage({ question: { heldBy, drawnBy } }: Props): ReactNode {
  const { t } = useLocale();
  const lists = [
    { label: text.heldBy, quizzes: heldBy },
    { label: text.drawnBy, quizzes: drawnBy },
  ].filter(({ quizzes }) => quizzes.length > 0);
  return (
    <Typography component="div" variant="body2" color="textSecondary">
      {lists.length === 0 && t(text.unused)}
      {lists.map(({ label, quizzes }) => (
        <Stack key={t(label)} direction="row" sx={{ flexWrap: 'wrap', columnGap: 1.5 }}>
          {t(label)}
          {quizzes.map(({ id, title }) => (
            <TextLink key={id} to={`/teacher/quizzes/${id}/results`}>
              <UserText>{title}</UserText>
            </TextLink>
          ))}
        </Stack>
      ))}
    </Typography>
  );
}

function Facts({ question }: Props): ReactNode {
  const { t, pick } = useLocale();
  const { type, points, skill, difficulty, use, course, passage } = question;
  const facts = [
    t(questionTypeNames[type]),
    t(quizWords.points, { count: points }),
    passage && t(text.hasPassage),
    course ? isolate(pick(course.titleAr, course.title)) : t(bankFields.noCourse.label),
  ];
  return (
    <Stack direction="row" sx={{ flex: '1 1 280px', minWidth: 0, flexWrap: 'wrap', alignItems: 'center', gap: 0.75 }}>
      {skill && (
        <StatusChip tone="neutral" sx={{ whiteSpace: 'normal', color: 'primary.main', bgcolor: 'brand.tint' }}>
          <UserText>{skill}</UserText>
        </StatusChip>
      )}
      {difficulty && <StatusChip tone="neutral">{t(difficultyNames[difficulty])}</StatusChip>}
      <StatusChip tone={use === 'exam' ? 'neutral' : 'success'}>{t(purposeNames[use])}</StatusChip>
      <Typography variant="body2" color="textSecondary">
        {facts.filter(Boolean).join(' · ')}
      </Typography>
    </Stack>
  );
}

function DeleteButton({ id, name, onDeleted }: { id: number; name: string; onDeleted: () => void }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [remove] = useDeleteBankQuestionMutation();
  const [isAsking, setIsAsking] = useState(false);
  async function confirm(): Promise<void> {
    await remove({ id }).unwrap();
    toasts.success(t(text.deleted));
    onDeleted();
  }
  return (
    <>
      <IconButton aria-label={`${t(words.delete)}: ${name}`} color="error" onClick={() => setIsAsking(true)}>
        <Trash2 size={18} />
      </IconButton>
      {isAsking && (
        <ConfirmDialog
          title={t(text.deleteTitle)}
          consequence={t(text.deleteOne, { question: name })}
          confirmLabel={t(words.delete)}
          fallback={fallbacks.delete}
          isDestructive
          onConfirm={confirm}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}

interface RowProps extends Props {
  isTicked: boolean;
  /** Without it the box cannot be changed. */
  onTick?: (isTicked: boolean) => void;
}

export function QuestionRow({ question, isTicked, onTick }: RowProps): ReactNode {
  const { t } = useLocale();
  const [editing, duplicating] = [useUrlDialog('edit'), useUrlDialog('duplicate')];
  const [isOpen, setIsOpen] = useState(false);
  const { id, format, passage } = question;
  const name = shortName(question.question, format, t);
  return (
    <Stack
      component="li"
      direction="row"
      sx={{ alignItems: 'start', py: 1, pl: { xs: 0.5, sm: 1.5 }, pr: 1.5, borderTop: 1, borderColor: 'divider' }}
    >
      <Checkbox
        checked={isTicked}
        disabled={!onTick}
        slotProps={{ input: { 'aria-label': `${t(text.tick)}: ${name}` } }}
        onChange={(_event, isOn) => onTick?.(isOn)}
      />
      <Stack sx={{ flex: 1, minWidth: 0, gap: 1, pt: 1 }}>
        <Box sx={{ fontWeight: 500, ...(!isOpen && { '& img': { maxHeight: 96, width: 'auto' } }) }}>
          <RichText format={format}>{question.question}</RichText>
        </Box>
        <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', justifyContent: 'end', columnGap: 1 }}>
          <Facts question={question} />
          <Stack direction="row" sx={{ alignItems: 'center' }}>
            <Button
              size="small"
              aria-label={`${t(text.showKey)}: ${name}`}
              aria-expanded={isOpen}
              endIcon={isOpen ? <ChevronUp size={16} /> : <ChevronDown size={16} />}
              onClick={() => setIsOpen(!isOpen)}
            >
              {t(text.showKey)}
            </Button>
            <IconButton aria-label={`${t(words.edit)}: ${name}`} title={t(words.edit)} onClick={() => editing.open(id)}>
              <Pencil size={18} />
            </IconButton>
            <IconButton
              aria-label={`${t(text.duplicate)}: ${name}`}
              title={t(text.duplicate)}
              onClick={() => duplicating.open(id)}
            >
              <Copy size={18} />
            </IconButton>
            <DeleteButton id={id} name={name} onDeleted={() => onTick?.(false)} />
          </Stack>
        </Stack>
        {isOpen && (
          <Stack spacing={1.5} sx={{ pb: 1, maxWidth: 720 }}>
            {passage && <QuestionPassage format={format}>{passage}</QuestionPassage>}
            <AnswerKey question={question} />
            <Usage question={question} />
          </Stack>
        )}
      </Stack>
    </Stack>
  );
}
