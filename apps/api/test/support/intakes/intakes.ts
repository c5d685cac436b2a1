import { JobsService } from '../../../src/platform';
import { hoursAfter } from '../fixtures';

export const daysAfter = (moment, days) => hoursAfter(moment, days * 24);

/** An intake that begins in ten days, and takes students until then. */
export async function addIntake(teacher, course, fields = {}) {
  const intake = { name: 'دفعة رجب', startsAt: daysAfter(new Date(), 10), ...fields };
  return (await teacher.post(`/api/teacher/courses/${course.id}/intakes`, intake).expect(201)).body;
}

/** Does what the worker would do with one job. */
export const runJob = (site, name, payload = {}) =>
  site
    .get(JobsService)
    .workers.find(({ type }) => type.name === name)
    .run(payload, new AbortController().signal);
