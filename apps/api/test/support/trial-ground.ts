import { RateLimits } from '../../src/platform';
import { useSite } from './site';
import { takeSnapshot } from './snapshot';
import { send, validRequests } from './valid-requests';
import { buildWorld } from './world';

/** Staff routes are asked through their own app, where a role is all that stands in the way. */
const APP_OF = { teacher: 'teacher', admin: 'admin' };

/** A site with one record of every kind, on which each request starts from the same rows. */
export function useTrialGround() {
  const site = useSite({ CACHE: 'false' });
  let snapshot;
  const ground = {
    /** The answer, and the tables that the request changed. */
    async ask(name, request) {
      const person = ground.people[name];
      const answer = await send(person.through(APP_OF[request.operation['x-access']] ?? person.app), request);
      return { status: answer.status, code: answer.body?.code, answer, changed: await snapshot.undo() };
    },
  };
  beforeAll(async () => {
    Object.assign(ground, await buildWorld(site));
    ground.document = await site.visitor().read('/api/openapi.json');
    ground.requests = new Map(validRequests(ground.document, ground.records).map((one) => [one.name, one]));
    snapshot = await takeSnapshot(site);
  });
  beforeEach(() => jest.spyOn(site.get(RateLimits), 'spend').mockResolvedValue());
  return ground;
}
