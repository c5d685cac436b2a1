import type { AttemptResponse } from '@mirqat/api-client';
import { Meter, Panel, useLocale } from '@mirqat/ui-rtl';
import { Box, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { quizWords, text } from './text';

interface Props {
  skills: AttemptResponse['skills'];
  /** Stands beside each skill. */
  action?: (skill: string) => ReactNode;
}

/** What an attempt earned in each skill, the weakest first. */
export function SkillScores({ skills, action }: Props): ReactNode {
  const { t, format } = useLocale();
  if (skills.length === 0) return null;
  const scores = skills
    .map(({ skill, earnedPoints: earned, totalPoints: total }) => ({ skill, earned, total, share: earned / total }))
    .sort((a, b) => a.share - b.share);
  return (
    <Panel title={t(text.skills)}>
      <Stack component="ul" spacing={1.5} sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {scores.map(({ skill, earned, total, share }) => (
          <Stack key={skill} component="li" direction="row" spacing={2} sx={{ alignItems: 'center' }}>
            <Box sx={{ flex: 1, minWidth: 0 }}>
              <Meter
                isLabelled
                label={skill}
                percent={100 * share}
                figure={t(quizWords.outOf, { earned: format.points(earned), total })}
              />
            </Box>
            {action?.(skill)}
          </Stack>
        ))}
      </Stack>
    </Panel>
  );
}
