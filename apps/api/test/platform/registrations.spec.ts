import { StartupError } from '@mirqat/server-runtime';
import { Registry } from '../../src/platform';
import { useSite } from '../support/site';

const site = useSite();
const { register } = Registry.prototype;

it.each([
  ['kind of sale', 'course'],
  ['kind of sale', 'quote'],
  ['source of holds', 'refunds'],
  ['source of holds', 'work'],
  ['check of bank files', 'restores'],
  ['keeper of', 'orders'],
  ['source of attachments', 'documents'],
  ['source of passes', 'trials'],
  ['source of reservations', 'sales'],
  ['check of settings', 'isCurrencyLocked'],
  ['check of settings', 'requireSitePicture'],
])('the site does not start without the %s "%s"', async (role, missing) => {
  const forgetful = jest.spyOn(Registry.prototype, 'register').mockImplementation(function (name, entry) {
    if (name !== missing) register.call(this, name, entry);
  });

  const error = await site.restart().catch((thrown) => thrown);
  forgetful.mockRestore();
  await site.start();

  expect(error).toBeInstanceOf(StartupError);
  expect(error.message).toBe(`The ${role} "${missing}" is not registered.`);
});

it('nothing can take the place of what is registered', () => {
  const kinds = new Registry('kind of sale', ['course']);
  kinds.register('course', {});

  expect(() => kinds.register('course', {})).toThrow('registered twice');
});
