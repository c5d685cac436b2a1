import { quizSectionFields as fields } from '@mirqat/domain';
import { FieldRow, TextInput, useLocale } from '@mirqat/ui-rtl';
import { IconButton, Paper, Stack, Typography } from '@mui/material';
import { ArrowUp, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Control } from 'react-hook-form';
import { examText as text } from './text';
import type { QuizValues } from './use-quiz-form';

interface Props {
  control: Control<QuizValues>;
  index: number;
  onMoveUp: () => void;
  onRemove: () => void;
  /** Its questions and draws. */
  children: ReactNode;
}

export function SectionCard({ control, index, onMoveUp, onRemove, children }: Props): ReactNode {
  const { t } = useLocale();
  const number = index + 1;
  return (
    <Paper role="group" aria-label={t(text.section, { number })} sx={{ p: { xs: 1.5, sm: 2 } }}>
      <Stack direction="row" sx={{ alignItems: 'center', mt: -0.5 }}>
        <Typography variant="h3" color="primary" sx={{ flex: 1 }}>
          {t(text.section, { number })}
        </Typography>
        {index > 0 && (
          <IconButton
            aria-label={t(text.sectionUp, { number })}
            title={t(text.sectionUp, { number })}
            onClick={onMoveUp}
          >
            <ArrowUp size={18} />
          </IconButton>
        )}
        <IconButton
          aria-label={t(text.removeSection, { number })}
          title={t(text.removeSection, { number })}
          onClick={onRemove}
        >
          <X size={18} />
        </IconButton>
      </Stack>
      <Stack spacing={2}>
        <FieldRow>
          <TextInput control={control} name={`sections.${index}.title`} field={fields.title} />
          <TextInput
            control={control}
            name={`sections.${index}.timeLimit`}
            field={fields.timeLimit}
            inputMode="numeric"
          />
        </FieldRow>
        {children}
      </Stack>
    </Paper>
  );
}
