import { once } from 'node:events';
import { APP_HEADER, APP_SECRET_HEADER } from '@mirqat/domain';
import { WebSocket } from 'ws';
import { eventually } from './waiting';

export const minutesFromNow = (minutes) => new Date(Date.now() + minutes * 60_000).toISOString();

/** Live now, unless the fields say otherwise. */
export async function scheduleClass(teacher, course, fields = {}) {
  const details = { title: 'مراجعة', courseId: course.id, scheduledTime: minutesFromNow(-1), ...fields };
  return (await teacher.post('/api/teacher/live-sessions', details).expect(201)).body;
}

/** One person's socket to a room, which keeps all that it is sent. */
export class Seat {
  frames = [];

  constructor(visitor, path, options = {}) {
    const { site, app, cookie, user } = visitor;
    const headers = { [APP_HEADER]: app, [APP_SECRET_HEADER]: site.config.proxySecret, cookie };
    this.id = user?.id;
    this.socket = new WebSocket(site.url.replace('http', 'ws') + path, { headers, ...options });
    this.socket.on('message', (data) => this.frames.push(JSON.parse(data)));
    /** The close code, or the message of the error that kept it from opening. */
    this.closed = new Promise((resolve) =>
      this.socket.on('close', resolve).on('error', ({ message }) => resolve(message)),
    );
  }

  send(frame) {
    this.socket.send(typeof frame === 'string' ? frame : JSON.stringify(frame));
  }

  of(type) {
    return this.frames.filter((frame) => frame.type === type);
  }

  get participants() {
    return this.of('participants').at(-1)?.participants ?? [];
  }

  get chat() {
    return this.of('message').map(({ message }) => message.message);
  }

  /** Waits until its list shows this of someone. */
  sees({ id }, facts) {
    return eventually(() => expect(this.participants.find((person) => person.id === id)).toMatchObject(facts));
  }

  /** Waits for the `count`th frame of a type, and gives it. */
  gets(type, count = 1) {
    return eventually(() => {
      expect(this.of(type).length).toBeGreaterThanOrEqual(count);
      return this.of(type)[count - 1];
    });
  }

  /** Resolves once the server has read what was sent before, and what it had sent by then has arrived. */
  async settled() {
    this.socket.ping();
    await once(this.socket, 'pong');
  }
}

export const knock = (visitor, session, options = {}) => new Seat(visitor, `/ws/tutorial/${session.id}`, options);

export async function enter(visitor, session, options = {}) {
  const seat = knock(visitor, session, options);
  await seat.gets('participants');
  return seat;
}
