import { VoiceSession } from './voice-session';

const LIMIT_SECONDS = 60;
let session, microphone, handedOver, detach, heard;

/** As in a browser, its last bytes and its `stop` come a moment after it is told to stop. */
class Recorder extends EventTarget {
  static isTypeSupported = (type) => type.includes('webm');
  state = 'inactive';
  start = () => (this.state = 'recording');
  resume = this.start;
  pause = () => (this.state = 'paused');
  stop() {
    this.state = 'inactive';
    setTimeout(() => {
      this.dispatchEvent(
        Object.assign(new Event('dataavailable'), { data: new Blob([heard], { type: 'audio/webm' }) }),
      );
      this.dispatchEvent(new Event('stop'));
    });
  }
}

const pass = (seconds) => jest.advanceTimersByTimeAsync(seconds * 1000);
const stream = () => ({ getTracks: () => [microphone] });

function hidePage() {
  jest.spyOn(document, 'hidden', 'get').mockReturnValueOnce(true);
  document.dispatchEvent(new Event('visibilitychange'));
}

beforeEach(() => {
  heard = 'voice';
  microphone = Object.assign(new EventTarget(), { stop: jest.fn() });
  Object.assign(window, { MediaRecorder: Recorder });
  Object.assign(URL, { createObjectURL: () => 'blob:take', revokeObjectURL: () => undefined });
  Object.assign(navigator, { mediaDevices: { getUserMedia: jest.fn(async () => stream()) } });
  handedOver = jest.fn();
  session = new VoiceSession(LIMIT_SECONDS);
  detach = session.attach(handedOver);
});

afterEach(() => detach());

it('counts no time while paused, and hands over only what is accepted', async () => {
  await session.start();
  await pass(2);
  session.pause();
  await pass(100);
  session.resume();
  await pass(3);
  session.finish();
  await pass(1);

  expect(session.state).toMatchObject({ phase: 'review', seconds: expect.closeTo(5) });
  expect(microphone.stop).toHaveBeenCalled();
  expect(handedOver).not.toHaveBeenCalled();
  session.keep();
  session.keep();
  expect(handedOver.mock.calls.map(([{ type, size }]) => [type, size])).toEqual([['audio/webm', 5]]);
});

it('keeps the screen on for as long as it records', async () => {
  const lock = { release: jest.fn() };
  navigator.wakeLock = { request: jest.fn(async () => lock) };
  await session.start();
  await pass(40);
  expect([navigator.wakeLock.request.mock.calls, lock.release.mock.calls]).toEqual([[['screen']], []]);

  session.finish();
  await pass(1);
  expect(lock.release).toHaveBeenCalledTimes(1);
  delete navigator.wakeLock;
});

it('stops at the limit, and waits to be accepted', async () => {
  await session.start();
  await pass(LIMIT_SECONDS + 30);

  expect(session.state).toMatchObject({ phase: 'review', ending: 'atLimit' });
  expect(Math.round(session.state.seconds)).toBe(LIMIT_SECONDS);
});

it.each([
  ['hidden', hidePage],
  ['deviceGone', () => microphone.dispatchEvent(new Event('ended'))],
])('hands over what it has, once, when it is interrupted: %s', async (ending, interrupt) => {
  await session.start();
  await pass(2);
  interrupt();
  await pass(1);
  hidePage();

  expect(handedOver).toHaveBeenCalledTimes(1);
  expect(session.state).toMatchObject({ phase: 'idle', ending });
});

it('hands over no empty recording', async () => {
  heard = '';
  await session.start();
  hidePage();
  await pass(1);

  expect([session.state.ending, handedOver.mock.calls]).toEqual(['empty', []]);
});

it.each([
  ['NotAllowedError', 'denied'],
  ['NotFoundError', 'missing'],
  ['NotReadableError', 'busy'],
])('tells %s as %s', async (name, fault) => {
  navigator.mediaDevices.getUserMedia.mockRejectedValue(Object.assign(new Error(), { name }));
  await session.start();

  expect(session.state).toMatchObject({ phase: 'idle', fault });
});

it('lets go of a microphone that is granted after the page was left', async () => {
  const starting = session.start();
  detach();
  await starting;

  expect(microphone.stop).toHaveBeenCalled();
  expect(session.state.phase).toBe('idle');
});
