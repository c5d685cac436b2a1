import fc from 'fast-check';
import { spoil } from '../support/bad-requests';
import { useTrialGround } from '../support/trial-ground';
import { ROUTES } from './route-table';

/** How many odd values each input gets. Set it to 99 to try them all. */
const TRIES = Number(process.env.BAD_INPUT_TRIES ?? 2);
const SEED = Number(process.env.BAD_INPUT_SEED ?? 12);
const ARABIC = /[\u0621-\u064a]/;

const ground = useTrialGround();

function faultIn({ status, code, answer, changed }) {
  if (status >= 500) return `answered ${status}`;
  if (status < 400) return null;
  // Even a refused piece shows that its recorder is alive, which keeps the recording open.
  const isSignOfLife = code === 'UPLOAD_OFFSET_WRONG' && changed.join() === 'live_recordings';
  if (changed.length > 0 && !isSignOfLife) return `answered ${status} after writing to ${changed.join(', ')}`;
  return ARABIC.test(answer.body?.message) ? null : `answered ${status} with no Arabic message`;
}

it.each(ROUTES.map((route, index) => ({ ...route, seed: SEED + index * 100 })))(
  '$name takes an odd input or refuses it whole',
  async (route) => {
    const valid = ground.requests.get(route.name);
    const chosen = spoil(ground.document, valid).flatMap((copies, index) => {
      const count = Math.min(TRIES, copies.length);
      const some = fc.shuffledSubarray(copies, { minLength: count, maxLength: count });
      return fc.sample(fc.noBias(some), { seed: route.seed + index, numRuns: 1 })[0];
    });
    const sender = chosen.length > 0 && (await ground.senderOf(route, valid));
    const faults = [];
    for (const { label, request } of chosen) {
      const fault = faultIn(await ground.ask(sender, request));
      if (fault) faults.push(`${label}: ${fault}`);
    }
    expect(faults).toEqual([]);
  },
  TRIES * 30_000,
);
