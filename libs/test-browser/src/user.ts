// Each action waits until the page has finished reacting to it, so a test reads the result straight away.
import { fireEvent, screen, within, type BoundFunctions, type queries } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { wait } from './page';

const user = userEvent.setup({ delay: null, pointerEventsCheck: 0 });

type Name = string | RegExp;

/** An open dialog covers the page, so only what is in it can be used. */
const reachable = (): BoundFunctions<typeof queries> => within(screen.queryAllByRole('dialog').at(-1) ?? document.body);

export const button = (name: Name): HTMLElement => reachable().getByRole('button', { name });

export const field = (name: Name): HTMLElement => reachable().getByLabelText(name, { selector: 'input, textarea' });

export async function press(name: Name): Promise<void> {
  await user.click(button(name));
  await wait();
}

export async function follow(name: Name): Promise<void> {
  await user.click(reachable().getByRole('link', { name }));
  await wait();
}

/** Opens a button's menu and picks from it. */
export async function pickFromMenu(name: Name, item: Name): Promise<void> {
  await press(name);
  await user.click(screen.getByRole('menuitem', { name: item }));
  await wait(500);
}

/** Both presses land before the page is drawn again, as they do on a busy phone. */
export async function pressTwice(name: Name): Promise<void> {
  const target = button(name);
  target.click();
  target.click();
  await wait();
}

export async function choose(name: Name): Promise<void> {
  await user.click(reachable().getByRole('radio', { name }));
  await wait();
}

/** Picks a select's option by its text or its value. */
export async function select(name: Name, option: string): Promise<void> {
  await user.selectOptions(reachable().getByRole('combobox', { name }), option);
  await wait();
}

/** Turns a checkbox or a switch on or off. */
export async function toggle(name: Name): Promise<void> {
  await user.click(field(name));
  await wait();
}

/** Replaces a field's text in one go. */
export async function fill(name: Name, text: string): Promise<void> {
  await user.clear(field(name));
  if (text) await user.paste(text);
  await wait();
}

/** Adds to a field's text, key by key. */
export async function type(name: Name, keys: string): Promise<void> {
  await user.type(field(name), keys);
  await wait();
}

/** Answers the file picker that a button opens. */
export async function chooseFiles(name: Name, ...files: File[]): Promise<void> {
  const input = button(name).nextElementSibling;
  if (!(input instanceof HTMLInputElement)) throw new Error(`"${String(name)}" opens no file picker`);
  await user.upload(input, files);
  await wait();
}

/** Tells the page of something that happened to its window, such as `online` or `focus`. */
export async function announce(event: string): Promise<void> {
  fireEvent(window, new Event(event));
  await wait();
}
