import type { BankImportResponse } from '@mirqat/api-client';
import { AnswerKey, QuestionCard, quizWords } from '@mirqat/classroom';
import { difficultyNames } from '@mirqat/domain';
import { isolate, UnsavedPictures, useLocale } from '@mirqat/ui-rtl';
import { Alert, Button, Chip, Stack, Typography } from '@mui/material';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { importText as text } from './text';

const PAGE_SIZE = 10;
const SKILLS_SHOWN = 12;

/** Undefined for every question, and null for those that have no skill. */
type SkillChoice = string | null | undefined;

interface SkillsProps {
  questions: BankImportResponse['questions'];
  chosen: SkillChoice;
  onChoose: (skill: SkillChoice) => void;
}

function Skills({ questions, chosen, onChoose }: SkillsProps): ReactNode {
  const { t } = useLocale();
  const [shown, setShown] = useState(SKILLS_SHOWN);
  const totals = new Map<SkillChoice, number>([[undefined, questions.length]]);
  for (const { skill } of questions) totals.set(skill, (totals.get(skill) ?? 0) + 1);
  if (totals.get(null) === questions.length) return null;
  const nameOf = (skill: SkillChoice): string => (skill ? isolate(skill) : t(skill === null ? text.noSkill : text.all));
  return (
    <Stack role="group" aria-label={t(text.skills)} direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
      <Typography variant="subtitle2" component="p" sx={{ width: '100%' }}>
        {t(text.skills)}
      </Typography>
      {[...totals].slice(0, shown).map(([skill, total], index) => (
        <Chip
          key={index}
          label={t(text.counted, { name: nameOf(skill), total })}
          color={skill === chosen ? 'primary' : 'default'}
          aria-pressed={skill === chosen}
          onClick={() => onChoose(skill)}
        />
      ))}
      {totals.size > shown && (
        <Button size="small" onClick={() => setShown(shown + 10 * SKILLS_SHOWN)}>
          {t(text.showMore, { left: totals.size - shown })}
        </Button>
      )}
    </Stack>
  );
}

/** Only a page of questions is drawn, so a long file costs no more than a short one. */
export function PreviewedQuestions({ preview: { questions, pictures } }: { preview: BankImportResponse }): ReactNode {
  const { t } = useLocale();
  const top = useRef<HTMLDivElement>(null);
  const [{ skill, page }, setView] = useState<{ skill: SkillChoice; page: number }>({ skill: undefined, page: 1 });
  const sources = useMemo(() => new Map(pictures.map(({ address, dataUrl }) => [address, dataUrl])), [pictures]);
  const listed = [...questions.entries()].filter(([, question]) => skill === undefined || question.skill === skill);
  const shown = listed.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  const pages = Math.ceil(listed.length / PAGE_SIZE);

  function turnTo(wanted: number): void {
    setView({ skill, page: wanted });
    top.current?.focus();
    top.current?.scrollIntoView({ block: 'start' });
  }

  const labelsOf = (question: (typeof questions)[number]): string[] => [
    ...(question.isNew ? [] : [t(text.isExisting)]),
    ...(question.skill ? [isolate(question.skill)] : []),
    ...(question.difficulty ? [t(difficultyNames[question.difficulty])] : []),
    t(quizWords.points, { count: question.points }),
  ];

  return (
    <UnsavedPictures value={sources}>
      <Stack ref={top} tabIndex={-1} spacing={2} sx={{ outline: 'none' }}>
        <Skills questions={questions} chosen={skill} onChoose={(chosen) => setView({ skill: chosen, page: 1 })} />
        {pictures.at(-1)?.dataUrl === null && <Alert severity="info">{t(text.unseenPictures)}</Alert>}
        {shown.map(([index, question], place) => (
          <QuestionCard
            key={index}
            number={index + 1}
            question={question}
            isPassageFolded={shown[place - 1]?.[1].passage === question.passage}
            badge={
              <Typography variant="body2" color="textSecondary">
                {labelsOf(question).join(' · ')}
              </Typography>
            }
          >
            <AnswerKey question={question} />
          </QuestionCard>
        ))}
        {pages > 1 && (
          <Stack
            component="nav"
            aria-label={t(text.pages)}
            direction="row"
            spacing={1}
            sx={{ alignItems: 'center', justifyContent: 'center' }}
          >
            <Button size="small" disabled={page === 1} onClick={() => turnTo(page - 1)}>
              {t(text.previous)}
            </Button>
            <Typography variant="body2" color="textSecondary">
              {t(text.position, { page, pages })}
            </Typography>
            <Button size="small" disabled={page === pages} onClick={() => turnTo(page + 1)}>
              {t(text.next)}
            </Button>
          </Stack>
        )}
      </Stack>
    </UnsavedPictures>
  );
}
