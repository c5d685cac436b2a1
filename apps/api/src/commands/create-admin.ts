import { randomBytes } from 'node:crypto';
import { parseArgs } from 'node:util';
import { StartupError } from '@mirqat/server-runtime';
import { createApi } from '../create-api';
import { AccountsService, CreateUserRequest } from '../modules/auth';
import { ApiError, Config, say } from '../platform';
import { InputPipe } from '../platform/http/input.pipe';

function readDetails(args: string[]): Record<string, string | undefined> {
  const text = { type: 'string' } as const;
  try {
    const { values } = parseArgs({
      args,
      options: { username: text, email: text, 'first-name': text, 'last-name': text },
    });
    return {
      username: values.username,
      email: values.email,
      firstName: values['first-name'],
      lastName: values['last-name'],
    };
  } catch (error) {
    throw new StartupError((error as Error).message);
  }
}

/** The password comes from ADMIN_PASSWORD, since other users of a machine can read a command line, or is made up. */
export async function createAdmin(args: string[]): Promise<void> {
  const given = process.env.ADMIN_PASSWORD;
  const password = given ?? randomBytes(24).toString('base64url');
  try {
    const details = { ...readDetails(args), password, role: 'admin' };
    const request = new InputPipe().transform(details, {
      type: 'body',
      metatype: CreateUserRequest,
    }) as CreateUserRequest;
    const { app, close } = await createApi(new Config(process.env));
    const admin = await app.get(AccountsService).create(null, request).finally(close);
    console.log(`Created the admin ${admin.username}${given ? '.' : ` with the password ${password}`}`);
  } catch (error) {
    throw error instanceof ApiError
      ? new StartupError(`${say('en', error.problem.phrase, error.problem.values)}.`)
      : error;
  }
}
