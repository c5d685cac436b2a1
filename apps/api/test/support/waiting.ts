import { setTimeout as sleep } from 'node:timers/promises';

/** Repeats a check until it passes, for work that goes on after its request. Gives up with the last failure. */
export async function eventually(check, attemptsLeft = 300) {
  try {
    return await check();
  } catch (error) {
    if (attemptsLeft === 0) throw error;
    await sleep(100);
    return eventually(check, attemptsLeft - 1);
  }
}

/**
 * Holds the next call of a method after its work is done, so that a test can put another request exactly there.
 * `reached` resolves once it is held, and `release` lets it go on.
 */
export function holdAfter(service, method) {
  const original = service[method].bind(service);
  let arrive, release;
  const reached = new Promise((resolve) => (arrive = resolve));
  const released = new Promise((resolve) => (release = resolve));
  jest.spyOn(service, method).mockImplementationOnce(async (...values) => {
    const result = await original(...values);
    arrive();
    await released;
    return result;
  });
  return { reached, release };
}

/** Starts a request, and resolves once it has been answered or is waiting for a lock in the database. */
export async function startBehind(site, call) {
  let isAnswered = false;
  const reply = call.then((answer) => ((isAnswered = true), answer));
  const waiting = `SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
  await eventually(async () => expect(isAnswered || (await site.rows(waiting)).length > 0).toBe(true));
  return { reply };
}
