import { criterionFields, MAX_CRITERIA } from '@mirqat/domain';
import { TextInput, useLocale } from '@mirqat/ui-rtl';
import { Box, Button, Divider, IconButton, Stack, Typography } from '@mui/material';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray, type Control } from 'react-hook-form';
import type { AssignmentValues } from './assignment-values';
import { text } from './text';

export function RubricFields({ control }: { control: Control<AssignmentValues> }): ReactNode {
  const { t } = useLocale();
  const { fields: criteria, append, remove } = useFieldArray({ control, name: 'rubric' });
  return (
    <Stack spacing={2} divider={criteria.length > 0 && <Divider />}>
      {criteria.length === 0 && <Typography color="textSecondary">{t(text.rubricHint)}</Typography>}
      {criteria.map(({ id }, index) => (
        <Box
          key={id}
          role="group"
          aria-label={t(text.criterionNumber, { number: index + 1 })}
          sx={{ display: 'grid', gap: 1.5, gridTemplateColumns: 'minmax(0, 1fr) 96px auto', alignItems: 'start' }}
        >
          <TextInput control={control} name={`rubric.${index}.title`} field={criterionFields.title} />
          <TextInput
            control={control}
            name={`rubric.${index}.points`}
            field={criterionFields.points}
            inputMode="numeric"
          />
          <IconButton
            aria-label={t(text.removeCriterion, { number: index + 1 })}
            onClick={() => remove(index)}
            sx={{ mt: 4, mx: -1 }}
          >
            <Trash2 size={18} />
          </IconButton>
          <Box sx={{ gridColumn: '1 / -1' }}>
            <TextInput
              control={control}
              name={`rubric.${index}.description`}
              field={criterionFields.description}
              rows={1}
              isOptional
            />
          </Box>
        </Box>
      ))}
      <Button
        variant="outlined"
        startIcon={<Plus size={18} />}
        disabled={criteria.length >= MAX_CRITERIA}
        onClick={() => append({ title: '', description: '', points: '' })}
        sx={{ alignSelf: 'start' }}
      >
        {t(text.addCriterion)}
      </Button>
    </Stack>
  );
}
