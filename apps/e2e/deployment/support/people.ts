import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { WebSocket } from 'ws';
import { PASSWORD, WORKSPACE } from '../../support/launch';

export const VIDEO = readFileSync(join(WORKSPACE, 'apps/api/test/files/lesson.mp4'));
export const UPLOADS = '/api/teacher/resumable-uploads';
const CARD = { number: '4111111111111111', expiry: '12/99', cvv: '123', holderName: 'Sara Example' };

/** Someone whose every call names the server that takes it. To a replica they speak as their app's host would. */
export class Person {
  constructor(cluster, app) {
    this.headers = { 'x-mirqat-app': app, 'x-mirqat-secret': cluster.secrets.PROXY_SECRET, cookie: '' };
  }

  async send(server, method, path, body = undefined, headers = {}) {
    const isJson = body?.constructor === Object;
    const answer = await fetch(server.url + path, {
      method,
      redirect: 'manual',
      headers: { ...this.headers, ...(isJson && { 'content-type': 'application/json' }), ...headers },
      body: isJson ? JSON.stringify(body) : body,
    });
    this.headers.cookie = answer.headers.getSetCookie()[0]?.split(';')[0] ?? this.headers.cookie;
    const text = await answer.text();
    const hasJson = text && answer.headers.get('content-type')?.includes('json');
    return { status: answer.status, headers: answer.headers, body: hasJson ? JSON.parse(text) : text };
  }

  /** The body of a call that must succeed. */
  async call(...request) {
    const { status, body } = await this.send(...request);
    expect(status, `${request[2]}: ${JSON.stringify(body)}`).toBeLessThan(300);
    return body;
  }

  async signIn(server, username) {
    this.user = await this.call(server, 'POST', '/api/auth/login', { username, password: PASSWORD });
    return this;
  }

  buy(server, course) {
    return this.send(server, 'POST', '/api/course/purchase', { courseId: course.id, cardDetails: CARD });
  }

  async announceUpload(server) {
    const headers = { 'tus-resumable': '1.0.0', 'upload-length': String(VIDEO.length) };
    return (await this.send(server, 'POST', UPLOADS, undefined, headers)).headers.get('location');
  }

  sendPiece(server, url, start, end = VIDEO.length) {
    const headers = { 'tus-resumable': '1.0.0', 'content-type': 'application/offset+octet-stream' };
    return this.send(server, 'PATCH', url, VIDEO.subarray(start, end), { ...headers, 'upload-offset': String(start) });
  }

  /** A socket to a class's room, which keeps what it is sent. */
  knock(server, session) {
    const socket = new WebSocket(`${server.url.replace('http', 'ws')}/ws/tutorial/${session.id}`, {
      headers: this.headers,
    });
    const seat = {
      chat: [],
      participants: [],
      send: (frame) => socket.send(JSON.stringify(frame)),
      leave: () => socket.close(1000),
      closed: new Promise((resolve) => socket.on('close', resolve).on('error', ({ message }) => resolve(message))),
    };
    socket.on('message', (data) => {
      const { type, message, participants } = JSON.parse(data);
      if (type === 'message') seat.chat.push(message.message);
      if (type === 'participants') seat.participants = participants;
    });
    return seat;
  }

  async enter(server, session) {
    const seat = this.knock(server, session);
    await expect.poll(() => seat.participants.map(({ id }) => id)).toContain(this.user.id);
    return seat;
  }
}

/** An admin, a teacher with a listed course at 200, and a way to make more people. */
export async function openAcademy(cluster) {
  const [api] = cluster.apis;
  const admin = await new Person(cluster, 'admin').signIn(api, 'admin');
  async function newPerson(role = 'student') {
    const username = `u${crypto.randomUUID().slice(0, 8)}`;
    const details = { username, email: `${username}@example.com`, firstName: 'نورة', lastName: 'المثال' };
    await admin.call(api, 'POST', '/api/admin/users', { ...details, password: PASSWORD, role });
    return new Person(cluster, role === 'student' ? 'storefront' : role).signIn(api, username);
  }
  const teacher = await newPerson('teacher');
  const course = await teacher.call(api, 'POST', '/api/teacher/courses', {
    titleAr: 'النحو',
    price: 200,
    isPublished: true,
  });
  const addLesson = (fields) =>
    teacher.call(api, 'POST', '/api/teacher/lessons', { courseId: course.id, titleAr: 'درس', ...fields });
  const lesson = await addLesson({ content: 'نص' });
  await admin.call(api, 'PUT', `/api/admin/courses/${course.id}/approve`);
  return {
    admin,
    teacher,
    course,
    lesson,
    addLesson,
    newPerson,
    async newBuyer() {
      const student = await newPerson();
      expect((await student.buy(api, course)).body).toMatchObject({ success: true });
      return student;
    },
    newClass: (fields = {}) =>
      teacher.call(api, 'POST', '/api/teacher/live-sessions', {
        title: 'مراجعة',
        courseId: course.id,
        scheduledTime: new Date(),
        ...fields,
      }),
  };
}
