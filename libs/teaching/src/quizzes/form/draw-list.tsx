import { useListBankSkillsQuery } from '@mirqat/api-client';
import { difficultyNames, drawFields } from '@mirqat/domain';
import {
  ErrorState,
  FieldRow,
  FilterSelect,
  optionsFrom,
  SelectInput,
  TextInput,
  useLocale,
  type Option,
} from '@mirqat/ui-rtl';
import { Alert, Box, IconButton, Stack, Typography } from '@mui/material';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Control, UseFieldArrayReturn } from 'react-hook-form';
import { stockFor } from './draw-stock';
import { examText as text } from './text';
import type { QuizValues } from './use-quiz-form';

interface Props {
  control: Control<QuizValues>;
  values: Pick<QuizValues, 'draws' | 'questions'>;
  rows: UseFieldArrayReturn<QuizValues, 'draws'>;
  section: number;
  sections: Option[];
  courseId: number | undefined;
  /** Why the server would not save the draws. */
  error: string | null;
}

const reveal = (alert: HTMLElement | null): void => alert?.scrollIntoView({ block: 'nearest' });

/** The random draws of one section, each with what the bank has for it. */
export function DrawList({ control, values, rows, section, sections, courseId, error }: Props): ReactNode {
  const { t } = useLocale();
  const { draws } = values;
  const hasAny = draws.some((draw) => draw.section === section);
  const query = useListBankSkillsQuery({ courseId }, { skip: !hasAny || !courseId });
  if (!hasAny) return null;
  const skills = query.currentData;
  const names = (skills ?? []).filter(({ exam }) => exam.total > 0).map(({ skill }) => skill);
  const stocks = draws.map((draw) => (skills && draw.skill ? stockFor(draw, values, skills) : undefined));
  const firstShort = stocks.findIndex((stock) => stock && stock.needed > stock.available);

  return (
    <Stack spacing={1}>
      <Typography variant="body2" color="textSecondary">
        {t(text.drawsHint)}
      </Typography>
      {!courseId && <Alert severity="info">{t(text.chooseCourse)}</Alert>}
      {skills && names.length === 0 && <Alert severity="info">{t(text.noSkills)}</Alert>}
      {query.isError && !skills && <ErrorState error={query.error} onRetry={query.refetch} />}
      {rows.fields.map(({ id }, index) => {
        const [draw, stock, number] = [draws[index], stocks[index], index + 1];
        if (draw?.section !== section) return null;
        const isShort = stock !== undefined && stock.needed > stock.available;
        const offered = [...new Set([...names, draw.skill])].filter(Boolean);
        return (
          <Box
            key={id}
            role="group"
            aria-label={t(text.draw, { number })}
            sx={{ p: 1.5, borderRadius: 1, bgcolor: 'wash.neutral' }}
          >
            <FieldRow>
              <SelectInput
                control={control}
                name={`draws.${index}.skill`}
                field={drawFields.skill}
                options={offered.map((skill) => ({ value: skill, label: skill }))}
              />
              <SelectInput
                control={control}
                name={`draws.${index}.difficulty`}
                field={drawFields.difficulty}
                options={optionsFrom(difficultyNames, t)}
                hint={t(text.anyIfEmpty)}
                isOptional
              />
              <TextInput control={control} name={`draws.${index}.count`} field={drawFields.count} inputMode="numeric" />
            </FieldRow>
            <Stack direction="row" sx={{ mt: 1, alignItems: 'center', flexWrap: 'wrap', gap: 1 }}>
              <Box role="status" sx={{ flex: '1 1 160px' }}>
                {stock && (
                  <Typography variant="body2" color={isShort ? 'error' : 'textSecondary'}>
                    {t(isShort ? text.short : text.available, { available: stock.available, needed: stock.needed })}
                  </Typography>
                )}
                {stock && stock.shared > 0 && (
                  <Typography variant="body2" color="warning">
                    {t(text.drawInPractice, { shared: stock.shared })}
                  </Typography>
                )}
              </Box>
              {sections.length > 1 && (
                <FilterSelect
                  label={t(text.sectionOfDraw, { number })}
                  value={String(section)}
                  options={sections}
                  onChange={(chosen) => rows.update(index, { ...draw, section: Number(chosen) })}
                />
              )}
              <IconButton aria-label={t(text.removeDraw, { number })} color="error" onClick={() => rows.remove(index)}>
                <Trash2 size={18} />
              </IconButton>
            </Stack>
          </Box>
        );
      })}
      {/* It stands by the first draw that is seen to be short, or else by the last one. */}
      {error && draws.at(firstShort)?.section === section && (
        <Alert ref={reveal} severity="error">
          {error}
        </Alert>
      )}
    </Stack>
  );
}
