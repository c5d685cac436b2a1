import type { ListWorkToMarkApiArg } from '@mirqat/api-client';
import { useUrlState } from '@mirqat/ui-rtl';
import { useSearchParams } from 'react-router-dom';

interface QueueFilter {
  filter: ListWorkToMarkApiArg;
  queuePath: string;
  pathOf: (submissionId: number) => string;
}

/** The queue's filters. They stay in the address of each submission, so that "next" keeps to them. */
export function useQueueFilter(): QueueFilter {
  const url = useUrlState();
  const search = new URLSearchParams(useSearchParams()[0]);
  search.delete('page');
  const query = search.size > 0 ? `?${search.toString()}` : '';
  return {
    filter: {
      courseId: url.integer('course'),
      assignmentId: url.integer('assignment'),
      intakeId: url.integer('intake'),
      q: url.text('q'),
      status: url.choice('status', ['answered']),
    },
    queuePath: `/teacher/marking${query}`,
    pathOf: (id) => `/teacher/submissions/${id}${query}`,
  };
}
