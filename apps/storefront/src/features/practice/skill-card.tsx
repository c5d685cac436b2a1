import type { StudiedSkillResponse } from '@mirqat/api-client';
import { practicePath, practiceWords, toneOfLevel } from '@mirqat/classroom';
import { isolate, MIN_SKILL_ANSWERS } from '@mirqat/domain';
import { LinkButton, Meter, PANEL_PADDING, StatusChip, useLocale, UserText } from '@mirqat/ui-rtl';
import { Paper, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { reportText as text } from './text';
import { Trend } from './trend';

interface Props {
  courseId: number;
  skill: StudiedSkillResponse;
  isWeakest?: boolean;
}

export function SkillCard({ courseId, skill: studied, isWeakest = false }: Props): ReactNode {
  const { t, pick } = useLocale();
  const { skill, level, answerCount, days, canPractise, lesson } = studied;
  return (
    <Paper
      component="article"
      aria-label={skill}
      sx={{
        ...{ display: 'flex', flexDirection: 'column', gap: 1.5, p: PANEL_PADDING, minWidth: 0 },
        ...(isWeakest && { borderColor: 'primary.main' }),
      }}
    >
      {isWeakest && (
        <Typography variant="subtitle2" component="h2" color="primary">
          {t(text.weakest)}
        </Typography>
      )}
      <Stack direction="row" sx={{ alignItems: 'start', justifyContent: 'space-between', gap: 2 }}>
        <Typography variant={isWeakest ? 'h2' : 'h3'} component="h3" sx={{ minWidth: 0 }}>
          <UserText>{skill}</UserText>
        </Typography>
        {level !== null && <StatusChip tone={toneOfLevel(level)}>{t(text[toneOfLevel(level)])}</StatusChip>}
      </Stack>
      <div>
        {level !== null && <Meter label={skill} percent={level} />}
        <Typography variant="body2" color="textSecondary">
          {level === null
            ? t(text.tooFew, { needed: MIN_SKILL_ANSWERS, answered: answerCount })
            : t(practiceWords.answers, { count: answerCount })}
        </Typography>
      </div>
      <Trend days={days} />
      <Stack direction="row" sx={{ mt: 'auto', flexWrap: 'wrap', gap: 1, '&:empty': { display: 'none' } }}>
        {canPractise && (
          <LinkButton
            to={practicePath(courseId, skill)}
            variant={isWeakest ? 'contained' : 'outlined'}
            color={isWeakest ? 'secondary' : 'primary'}
            aria-label={t(text.practiseSkill, { skill })}
            sx={{ minWidth: 112 }}
          >
            {t(text.practise)}
          </LinkButton>
        )}
        {lesson && (
          <LinkButton
            to={`/course/${courseId}/content?lesson=${lesson.id}`}
            aria-label={t(text.lessonNamed, { lesson: isolate(pick(lesson.titleAr, lesson.title)) })}
          >
            {t(text.lesson)}
          </LinkButton>
        )}
      </Stack>
    </Paper>
  );
}
