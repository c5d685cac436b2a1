import type { QuizSectionResponse } from '@mirqat/api-client';
import { counts, useLocale, UserText } from '@mirqat/ui-rtl';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { quizWords } from './text';

function SectionFacts({ section }: { section: QuizSectionResponse }): ReactNode {
  const { t } = useLocale();
  return (
    <Typography component="span" variant="body2" color="textSecondary">
      {t(quizWords.questions, { count: section.questionCount })} · {t(counts.minutes, { count: section.timeLimit })}
    </Typography>
  );
}

/** A quiz's timed sections, in the order in which they are sat. */
export function SectionList({ sections }: { sections: QuizSectionResponse[] }): ReactNode {
  if (sections.length < 2) return null;
  return (
    <Box component="ol" sx={{ m: 0, pl: 2.5, typography: 'body2' }}>
      {sections.map((section, index) => (
        <li key={index}>
          <UserText>{section.title}</UserText>: <SectionFacts section={section} />
        </li>
      ))}
    </Box>
  );
}

/** Stands above a section's questions in a list. It is nothing for a quiz without sections. */
export function SectionHeading({ section }: { section: QuizSectionResponse | undefined }): ReactNode {
  if (!section) return null;
  return (
    <Box sx={{ '* + &': { mt: 2 } }}>
      <Typography variant="h2">
        <UserText>{section.title}</UserText>
      </Typography>
      <SectionFacts section={section} />
    </Box>
  );
}
