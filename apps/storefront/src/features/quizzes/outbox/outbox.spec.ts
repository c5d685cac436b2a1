import { held } from '@mirqat/test-browser';
import { Outbox } from './outbox';

const OFFLINE = { statusCode: 0, code: 'NO_ANSWER' };
const send = jest.fn();
const onClosed = jest.fn();

/** An outbox that a page is showing. */
function openOutbox(attemptId = 5) {
  const outbox = new Outbox(`answers.${attemptId}`, send, onClosed);
  return Object.assign(outbox, { leave: outbox.subscribe(() => undefined) });
}

const pass = (milliseconds = 0) => jest.advanceTimersByTimeAsync(milliseconds);

beforeEach(() => {
  send.mockReset().mockResolvedValue(null);
  onClosed.mockReset();
});

it('sends an essay while it is still being typed, but not at every key', async () => {
  const outbox = openOutbox();
  for (const written of ['ا', 'ال', 'الف', 'الفا', 'الفاع', 'الفاعل']) {
    outbox.give(1, written);
    await pass(300);
  }
  expect(send.mock.calls).toEqual([
    [1, 'الف'],
    [1, 'الفاعل'],
  ]);
});

it('holds a changed answer until the older one has arrived, and holds no other question', async () => {
  const [outbox, first] = [openOutbox(), held()];
  send.mockReturnValueOnce(first);
  outbox.give(1, 0);
  outbox.give(1, 2);
  outbox.give(2, 1);
  await pass();
  expect(send.mock.calls).toEqual([
    [1, 0],
    [2, 1],
  ]);
  expect(outbox.snapshot().status).toBe('saving');

  first.release(null);
  await pass();
  expect(send.mock.calls.slice(2)).toEqual([[1, 2]]);
  expect(outbox.snapshot().status).toBe('saved');
  expect(localStorage).toHaveLength(0);
});

it('keeps unsent answers on the device for their own attempt only', async () => {
  openOutbox().give(1, 'مرفوع');
  expect(openOutbox(5).snapshot()).toMatchObject({ given: { 1: 'مرفوع' }, status: 'saving' });
  expect(openOutbox(6).snapshot().given).toEqual({});
});

it('sends from memory when the device has no room', async () => {
  const storing = jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  try {
    openOutbox().give(1, 2);
  } finally {
    storing.mockRestore();
  }
  expect(send).toHaveBeenCalledWith(1, 2);
});

it.each([
  ['the sign-in has expired', { statusCode: 401 }, () => undefined],
  ['the page is left', OFFLINE, (outbox) => outbox.leave()],
])('stops trying, and keeps the answer, once %s', async (_cause, failure, then) => {
  const outbox = openOutbox();
  send.mockResolvedValue(failure);
  outbox.give(1, 2);
  then(outbox);
  await pass(60_000);
  expect(send).toHaveBeenCalledTimes(1);
  expect(openOutbox().undelivered()).toEqual({ 1: 2 });
});

it('takes the attempt for closed only when no answer can still get through', async () => {
  const outbox = openOutbox();
  send.mockResolvedValueOnce({ statusCode: 409 }).mockResolvedValueOnce(OFFLINE).mockResolvedValue({ statusCode: 409 });
  outbox.give(1, 'مبتدأ');
  outbox.give(2, 'خبر');
  await outbox.flush();
  expect(outbox.snapshot().status).toBe('offline');
  expect(onClosed).not.toHaveBeenCalled();

  await pass(3000);
  expect(outbox.snapshot().status).toBe('closed');
  expect(onClosed).toHaveBeenCalledTimes(1);
});

it('yields to the server’s copy only the answers that were saved before it was asked for', async () => {
  const outbox = openOutbox();
  outbox.give(1, 0);
  await pass(100);
  const askedAt = Date.now();
  outbox.give(2, 1);
  await pass(100);
  outbox.give(3, 'لم يُرسل بعد');
  outbox.yieldToServer(askedAt);
  expect(outbox.snapshot().given).toEqual({ 2: 1, 3: 'لم يُرسل بعد' });
});

it('sends a list that changed on its way, and keeps it whole on the device', async () => {
  const [outbox, first] = [openOutbox(), held()];
  send.mockReturnValueOnce(first);
  outbox.give(1, [2, -1]);
  outbox.give(1, [2, 0]);
  expect(openOutbox().undelivered()).toEqual({ 1: [2, 0] });
  first.release(null);
  await pass();
  expect(send).toHaveBeenLastCalledWith(1, [2, 0]);
  expect(localStorage).toHaveLength(0);
});

it('sets aside the latest words of an answer whose section has ended, and goes on', async () => {
  const [outbox, first] = [openOutbox(), held()];
  send.mockReturnValueOnce(first);
  outbox.give(1, 'الفا');
  await pass(700);
  outbox.give(1, 'الفاعل');
  first.release({ statusCode: 409, code: 'SECTION_CLOSED' });
  outbox.give(2, 1);
  expect(await outbox.flush()).toBeNull();
  expect(outbox.snapshot().status).toBe('saved');
  expect(onClosed).toHaveBeenCalledTimes(1);
  expect(openOutbox().snapshot()).toMatchObject({ late: { 1: 'الفاعل' }, status: 'saved' });
});
