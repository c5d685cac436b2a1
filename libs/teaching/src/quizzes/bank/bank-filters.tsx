import { useListBankQuestionsQuery, useListBankSkillsQuery } from '@mirqat/api-client';
import { questionTypeNames } from '@mirqat/classroom';
import { useTaughtCourseOptions } from '@mirqat/courses';
import { bankFields, difficultyNames, questionFields as fields, quizFields } from '@mirqat/domain';
import { FilterSelect, ListFilters, optionsFrom, SearchBox, useLocale, useUrlState } from '@mirqat/ui-rtl';
import { Box, Button } from '@mui/material';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { purposeNames } from '../questions/text';
import { text } from './text';
import { NO_COURSE, useBankFilter } from './use-bank-filter';

/** No skill's name is only a space. */
const NO_SKILL = ' ';

function CourseFilter(): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const { courseId, noCourse } = useBankFilter();
  const courses = useTaughtCourseOptions() ?? [];
  const keptCount = useListBankQuestionsQuery({ noCourse: true, limit: 1 }).data?.total ?? 0;
  const kept = noCourse === true || keptCount > 0 ? [{ value: NO_COURSE, label: t(bankFields.noCourse.label) }] : [];
  return (
    <FilterSelect
      label={t(quizFields.course.label)}
      value={noCourse ? NO_COURSE : String(courseId ?? '')}
      options={[{ value: '', label: t(text.allCourses) }, ...courses, ...kept]}
      onChange={(course) => url.update({ course, skill: undefined, passage: undefined })}
    />
  );
}

function SkillFilter(): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const { courseId, skill, noSkill } = useBankFilter();
  const known = useListBankSkillsQuery({ courseId }).currentData?.map((one) => one.skill) ?? [];
  // The address may name a skill whose last question has just left it.
  const names = skill === undefined || known.includes(skill) ? known : [skill, ...known];
  return (
    <FilterSelect
      label={t(fields.skill.label)}
      value={noSkill ? NO_SKILL : (skill ?? '')}
      options={[
        { value: '', label: t(text.allSkills) },
        { value: NO_SKILL, label: t(bankFields.noSkill.label) },
        ...names.map((name) => ({ value: name, label: name })),
      ]}
      onChange={(chosen) => url.update({ skill: chosen.trim(), noSkill: chosen === NO_SKILL ? 'true' : undefined })}
    />
  );
}

export function BankFilters(): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const filter = useBankFilter();
  const choices = [
    { name: 'difficulty', all: text.allDifficulties, options: optionsFrom(difficultyNames, t) },
    { name: 'type', all: text.allTypes, options: optionsFrom(questionTypeNames, t) },
    { name: 'use', all: text.allUses, options: optionsFrom(purposeNames, t) },
  ] as const;
  return (
    <ListFilters>
      <SearchBox label={t(text.search)} />
      <CourseFilter />
      <Box sx={{ display: { xs: 'contents', sm: 'flex' }, flexBasis: '100%', flexWrap: 'wrap', gap: 2 }}>
        <SkillFilter />
        {choices.map(({ name, all, options }) => (
          <FilterSelect
            key={name}
            label={t(fields[name].label)}
            value={filter[name] ?? ''}
            options={[{ value: '', label: t(all) }, ...options]}
            onChange={(value) => url.update({ [name]: value })}
          />
        ))}
        {filter.passageKey && (
          <Button variant="outlined" endIcon={<X size={16} />} onClick={() => url.update({ passage: undefined })}>
            {t(text.onePassage)}
          </Button>
        )}
      </Box>
    </ListFilters>
  );
}
