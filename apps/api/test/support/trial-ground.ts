import { RateLimitsService } from '../../src/platform';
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
    site,
    /** Leaves what the request wrote, until the next `ask` or `undo`. */
    send(name, request) {
      const person = ground.people[name];
      return send(person.through(APP_OF[request.operation['x-access']] ?? person.app), request);
    },
    writes: () => snapshot.writes(),
    undo: () => snapshot.undo(),
    /** The answer, and the tables that the request changed. */
    async ask(name, request) {
      const answer = await ground.send(name, request);
      return { status: answer.status, code: answer.body?.code, answer, changed: await snapshot.undo() };
    },
    /** The one whose valid request goes furthest. */
    async senderOf({ may }, request) {
      const candidates = ['buyer', 'owner', 'admin', 'stranger', 'trial'].filter((person) => may.includes(person));
      if (candidates.length > 1)
        for (const person of candidates) if ((await ground.ask(person, request)).status < 400) return person;
      return candidates[0] ?? 'guest';
    },
  };
  beforeAll(async () => {
    Object.assign(ground, await buildWorld(site));
    ground.document = await site.visitor().read('/api/openapi.json');
    ground.requests = new Map(validRequests(ground.document, ground.records).map((one) => [one.name, one]));
    snapshot = await takeSnapshot(site);
  });
  beforeEach(() => jest.spyOn(site.get(RateLimitsService), 'spend').mockResolvedValue());
  return ground;
}
