import type { GradebookColumnResponse, GradebookRowResponse, GradeResponse } from '@mirqat/api-client';
import { itemKindNames } from '@mirqat/courses';
import { gradebookText, gradeName, type ItemState } from '@mirqat/domain';
import { isolate, NO_VALUE, StatusChip, useLocale, type Locale, type Tone } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { text } from './text';

/** One student against one item. */
export interface Cell {
  row: GradebookRowResponse;
  column: GradebookColumnResponse;
  grade: GradeResponse;
}

const TONES: Record<ItemState, Tone> = {
  new: 'neutral',
  started: 'neutral',
  waiting: 'warning',
  returned: 'warning',
  failed: 'error',
  missed: 'error',
  done: 'success',
  excused: 'success',
};

export function gradeWords({ column, grade }: Cell, { t, format }: Locale): string {
  const { state, score, isLate } = grade;
  const parts = [
    t(gradeName(column.kind, state)),
    score !== null && isolate(format.percent(score)),
    isLate && t(gradebookText.late),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** What was never begun is plain, so that the eye finds the rest. */
export function GradeChip({ cell }: { cell: Cell }): ReactNode {
  const { state } = cell.grade;
  return (
    <StatusChip tone={TONES[state]} sx={state === 'new' ? { bgcolor: 'transparent', fontWeight: 400 } : undefined}>
      {gradeWords(cell, useLocale())}
    </StatusChip>
  );
}

/** Classes often share a title, so one is told apart by its day and its intake. */
export function columnDetail(column: GradebookColumnResponse, { t, format }: Locale): string {
  const { kind, startsAt, intakeName, isRequired } = column;
  const parts = [
    startsAt ? format.date(startsAt) : t(itemKindNames[kind]),
    intakeName && isolate(intakeName),
    !isRequired && !startsAt && t(text.optional),
  ];
  return parts.filter(Boolean).join(' · ');
}

export function studentDetail({ intakeName, hasAccess }: GradebookRowResponse, { t }: Locale): string {
  return [intakeName && isolate(intakeName), !hasAccess && t(text.accessEnded)].filter(Boolean).join(' · ');
}

export function totalsOf(row: GradebookRowResponse, { t, format }: Locale): { label: string; value: string }[] {
  const { progress, averageScore, classesAttended, classes, certificateCode } = row;
  return [
    { label: t(text.progress), value: format.percent(progress) },
    { label: t(text.average), value: averageScore === null ? NO_VALUE : format.percent(averageScore) },
    { label: t(text.attendance), value: classes === 0 ? NO_VALUE : t(text.attended, { classesAttended, classes }) },
    { label: t(text.certificate), value: certificateCode ? t(text.issued) : NO_VALUE },
  ];
}
