import { MOST_STARS } from '@mirqat/domain';
import { ReviewsService } from '../modules/reviews';
import { RequestDecisionsService, ServiceRequestsService, ServiceTypesService } from '../modules/services';
import type { Actor } from '../platform';
import { DEMO_COMMENTS, DEMO_REPLY, DEMO_REQUESTS } from './content/feedback';
import type { Cast } from './load-people';
import type { Stage } from './stage';

/** Each number of stars, as often as it is given. */
const STARS = [5, 5, 5, 5, 5, 5, 5, 4, 4, 4, 4, 3, 2];

const oneOf = <Item>(stage: Stage, items: Item[]): Item | undefined => items[Math.floor(stage.roll() * items.length)];

export async function leaveReview(
  stage: Stage,
  student: Actor,
  courseId: number,
  teacher: Actor | undefined,
): Promise<void> {
  const reviews = stage.app.get(ReviewsService);
  const rating = oneOf(stage, STARS) ?? MOST_STARS;
  const { id } = await reviews.write(student, courseId, { rating, comment: oneOf(stage, DEMO_COMMENTS[rating] ?? []) });
  if (teacher && rating < MOST_STARS && stage.roll() < 0.5) await reviews.reply(teacher, id, DEMO_REPLY);
}

/** The sign-in student has one request finished and one under way; two others wait, one overdue and one urgent. */
export async function loadRequests(stage: Stage, { student, admin, crowd }: Cast): Promise<void> {
  const requests = stage.app.get(ServiceRequestsService);
  const types = await stage.app.get(ServiceTypesService).listOffered();
  for (const [index, { daysAgo, daysAllowed, status, priority, ...details }] of DEMO_REQUESTS.entries()) {
    const type = types[index];
    const orderer = status ? student : crowd[index]?.actor;
    if (!type || !orderer) continue;
    const deadline = await stage.dayFromToday(daysAllowed - daysAgo);
    const { id } = await stage.daysAgo(daysAgo, () =>
      requests.order(orderer, { ...details, serviceTypeId: type.id, budget: type.basePrice, deadline }),
    );
    if (status ?? priority)
      await stage.daysAgo(daysAgo * 0.7, () =>
        stage.app.get(RequestDecisionsService).answer(admin, id, { status, priority }),
      );
  }
}
