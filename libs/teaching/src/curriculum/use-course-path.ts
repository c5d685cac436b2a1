import {
  useGetCompletionQuery,
  useGetCurriculumQuery,
  useListManagedIntakesQuery,
  type CompletionResponse,
  type CurriculumResponse,
  type TaughtCourseResponse,
} from '@mirqat/api-client';
import type { QueryState } from '@mirqat/ui-rtl';
import { useConversionUpdates } from '../uploads/video-state';
import type { CourseRules } from './items/dead-ends';
import { itemsOf, type Item } from './rows';

export interface CoursePath {
  curriculum: CurriculumResponse;
  completion: CompletionResponse;
  items: Item[];
  rules: CourseRules;
}

/** A course's curriculum together with what earns its certificate, since the warnings need both. */
export function useCoursePath({
  id,
  price,
  trialEnabled,
  hasIntakes,
}: TaughtCourseResponse): QueryState<CoursePath> & { refetch: () => PromiseLike<unknown> } {
  const [listed, earned] = [useGetCurriculumQuery({ id }), useGetCompletionQuery({ id })];
  const [curriculum, completion] = [listed.currentData, earned.currentData];
  const intakes =
    useListManagedIntakesQuery({ id }, { skip: !hasIntakes || !completion?.minAttendance }).currentData ?? [];
  const enrollingIntakeIds = intakes
    .filter(({ state }) => state !== 'closed' && state !== 'ended')
    .map((intake) => intake.id);
  useConversionUpdates(
    listed,
    curriculum?.lessons.map(({ video }) => video),
  );
  return {
    currentData: curriculum &&
      completion && {
        curriculum,
        completion,
        items: itemsOf(curriculum),
        rules: { price, trialEnabled, minAttendance: completion.minAttendance, enrollingIntakeIds },
      },
    error: listed.error ?? earned.error,
    isFetching: listed.isFetching || earned.isFetching,
    refetch: () => Promise.all([listed.refetch(), completion ?? earned.refetch()]),
  };
}
