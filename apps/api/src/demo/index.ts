import { StartupError } from '@mirqat/server-runtime';
import type { INestApplicationContext } from '@nestjs/common';
import { hashPassword } from '../modules/auth';
import { SettingsService } from '../modules/settings';
import { UsersService } from '../modules/users';
import { Config, DatabaseService } from '../platform';
import { loadAptitude } from './load-aptitude';
import { loadCatalogue } from './load-catalogue';
import { loadClassrooms } from './load-classroom';
import { loadRequests } from './load-feedback';
import { loadHistory } from './load-history';
import { loadIntakes } from './load-intakes';
import { loadMoney } from './load-money';
import { loadPeople } from './load-people';
import { loadPronunciation } from './load-pronunciation';
import { BUILT_ASSETS, Stage } from './stage';

async function loadDemo(stage: Stage): Promise<void> {
  const cast = await loadPeople(stage);
  const courses = await loadCatalogue(stage, cast);
  await loadHistory(stage, cast, courses);
  await loadClassrooms(stage, cast, courses);
  await loadRequests(stage, cast);
  await loadAptitude(stage, cast);
  await loadMoney(stage, cast);
  await loadIntakes(stage, cast, courses);
  await loadPronunciation(stage, cast, courses);
  await stage.app.get(SettingsService).update({
    passwordMinLength: 6,
    demoAccountIds: cast.signInIds,
  });
}

/** Loads the demo into an empty database, and gives its accounts the current password. Returns their usernames. */
export async function prepareDemo(app: INestApplicationContext, assets = BUILT_ASSETS): Promise<string[]> {
  const { demoPassword } = app.get(Config);
  if (!demoPassword) throw new StartupError('DEMO_PASSWORD is required when DEMO is true.');
  const [database, users] = [app.get(DatabaseService), app.get(UsersService)];
  const passwordHash = await hashPassword(demoPassword);
  // One transaction, so that an interrupted first start leaves an empty database and the next start begins again.
  return database.transaction(async () => {
    await database.lock('demo');
    if ((await users.count()) === 0) await loadDemo(new Stage(app, assets));
    const usernames: string[] = [];
    for (const id of (await app.get(SettingsService).get()).demoAccountIds) {
      const { username, deletedAt } = await users.get(id);
      if (deletedAt) continue;
      await users.setPasswordHash(id, passwordHash);
      usernames.push(username);
    }
    return usernames;
  });
}
