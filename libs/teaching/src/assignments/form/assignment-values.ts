import type { CreateAssignmentRequest, ManagedAssignmentResponse, WorkFileResponse } from '@mirqat/api-client';
import {
  assignmentFields as fields,
  criterionFields,
  dayIn,
  DEFAULT_ASSIGNMENT_POINTS,
  DEFAULT_PASSING_SCORE,
  parseField,
  Problem,
  timeIn,
  type Field,
} from '@mirqat/domain';

const END_OF_DAY = '23:59';

export interface AssignmentValues {
  title: string;
  instructions: string;
  attachments: WorkFileResponse[];
  points: string;
  passingScore: string;
  rubric: Record<'title' | 'description' | 'points', string>[];
  dueKind: 'none' | 'days' | 'date';
  dueDay: string;
  dueTime: string;
  dueAfterDays: string;
  acceptsLate: boolean;
  latePenalty: string;
  maxSubmissions: string;
  isRequired: boolean;
  isPublished: boolean;
}

export function numberOf(field: Field<number>, typed: string): number | undefined {
  const value = parseField(field, typed);
  return value instanceof Problem ? undefined : value;
}

export function valuesOf(saved: ManagedAssignmentResponse | undefined, timezone: string): AssignmentValues {
  const dueAt = saved?.dueAt ? new Date(saved.dueAt) : null;
  const dueTime = dueAt ? timeIn(timezone, dueAt) : '';
  return {
    title: saved?.title ?? '',
    instructions: saved?.instructions ?? '',
    attachments: saved?.attachments ?? [],
    points: String(saved?.points ?? DEFAULT_ASSIGNMENT_POINTS),
    passingScore: String(saved?.passingScore ?? DEFAULT_PASSING_SCORE),
    rubric: (saved?.rubric ?? []).map(({ title, description, points }) => ({
      title,
      description: description ?? '',
      points: String(points),
    })),
    dueKind: dueAt ? 'date' : saved?.dueAfterDays ? 'days' : 'none',
    dueDay: dueAt ? dayIn(timezone, dueAt) : '',
    dueTime: dueTime === END_OF_DAY ? '' : dueTime,
    dueAfterDays: String(saved?.dueAfterDays ?? ''),
    acceptsLate: saved?.acceptsLate ?? true,
    latePenalty: saved?.latePenalty ? String(saved.latePenalty) : '',
    maxSubmissions: String(saved?.maxSubmissions ?? ''),
    isRequired: saved?.isRequired ?? false,
    isPublished: saved?.isPublished ?? true,
  };
}

export function requestOf(values: AssignmentValues): Omit<CreateAssignmentRequest, 'courseId'> {
  const { title, instructions, rubric, dueKind, dueDay, dueTime, acceptsLate, isRequired, isPublished } = values;
  return {
    ...{ title, instructions, acceptsLate, isRequired, isPublished },
    attachments: values.attachments.map(({ code }) => code),
    points: rubric.length > 0 ? undefined : numberOf(fields.points, values.points),
    passingScore: numberOf(fields.passingScore, values.passingScore),
    rubric: rubric.map((criterion) => ({
      ...criterion,
      points: numberOf(criterionFields.points, criterion.points) ?? 0,
    })),
    dueAt: dueKind === 'date' ? dueDay + (dueTime && `T${dueTime}`) : null,
    dueAfterDays: dueKind === 'days' ? numberOf(fields.dueAfterDays, values.dueAfterDays) : null,
    latePenalty: numberOf(fields.latePenalty, values.latePenalty) ?? 0,
    maxSubmissions: numberOf(fields.maxSubmissions, values.maxSubmissions) ?? null,
  };
}
