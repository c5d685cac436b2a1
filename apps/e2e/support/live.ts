import { expect } from '@playwright/test';
import { call, signInAs } from './api';
import { PASSWORD } from './launch';

/** Runs in the page: keeps its sockets and WebRTC connections where a test can reach them. */
function watchConnections() {
  for (const [name, list] of [
    ['RTCPeerConnection', 'peers'],
    ['WebSocket', 'sockets'],
  ]) {
    window[list] = [];
    window[name] = new Proxy(window[name], {
      construct: (Type, values) => window[list][window[list].push(new Type(...values)) - 1],
    });
  }
}

/** A new teacher with a listed course, and a function that gives a new student of it. It needs no demo. */
export async function setUpClass({ site, openBrowser }) {
  const admin = await openBrowser(site.admin);
  await signInAs(admin, 'admin');
  async function newPerson(origin, role, firstName) {
    const username = `u${crypto.randomUUID().slice(0, 8)}`;
    const details = {
      username,
      email: `${username}@example.com`,
      firstName,
      lastName: 'المثال',
      password: PASSWORD,
      role,
    };
    const { id } = await call(admin, 'POST', '/api/admin/users', details);
    const page = await openBrowser(origin);
    await page.addInitScript(watchConnections);
    await signInAs(page, username);
    return Object.assign(page, { userId: id });
  }
  const teacher = await newPerson(site.teacher, 'teacher', 'خالد');
  const course = await call(teacher, 'POST', '/api/teacher/courses', {
    titleAr: 'النحو الميسّر',
    price: 90,
    isPublished: true,
  });
  await call(teacher, 'POST', '/api/teacher/lessons', { courseId: course.id, titleAr: 'المقدمة', content: 'نص' });
  await call(admin, 'PUT', `/api/admin/courses/${course.id}/approve`);
  async function newStudent(firstName) {
    const student = await newPerson(site.storefront, 'student', firstName);
    const granted = await admin.request.post(`/api/admin/users/${student.userId}/enrollments`, {
      data: { courseId: course.id },
    });
    expect(granted.ok()).toBe(true);
    return student;
  }
  return { teacher, course, newStudent };
}

/** The sum of one figure over all that a page is receiving. */
export const received = (page, kind, figure) =>
  page.evaluate(
    async ([kind, figure]) => {
      const open = window.peers.filter(({ connectionState }) => connectionState !== 'closed');
      const reports = (await Promise.all(open.map((peer) => peer.getStats()))).flatMap((stats) => [...stats.values()]);
      return reports
        .filter((report) => report.type === 'inbound-rtp' && report.kind === kind)
        .reduce((sum, report) => sum + (report[figure] ?? 0), 0);
    },
    [kind, figure],
  );

/** New frames are being decoded, and sound that is not silence is being played. */
export async function expectMedia(page) {
  const [frames, energy] = [
    await received(page, 'video', 'framesDecoded'),
    await received(page, 'audio', 'totalAudioEnergy'),
  ];
  await expect.poll(() => received(page, 'video', 'framesDecoded'), { timeout: 45_000 }).toBeGreaterThan(frames + 10);
  await expect
    .poll(() => received(page, 'audio', 'totalAudioEnergy'), { timeout: 30_000 })
    .toBeGreaterThan(energy + 0.001);
}
