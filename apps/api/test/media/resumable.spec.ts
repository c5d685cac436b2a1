import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { GIGABYTE, MEGABYTE } from '@mirqat/domain';
import { MediaService, ResumableUploadsService } from '../../src/modules/media';
import { download, filesOnDisk } from '../support/files';
import { atOnce, hoursAfter, refusal, sampleFile, signedIn, statusesOf } from '../support/fixtures';
import { itOnPostgres, useSite } from '../support/site';
import { eventually } from '../support/waiting';

const site = useSite();
const PATH = '/api/teacher/resumable-uploads';

/** A real MP4, followed by a box of noise that players pass over. */
const filler = randomBytes(2 * MEGABYTE);
filler.writeUInt32BE(filler.length);
filler.write('free', 4);
const VIDEO = Buffer.concat([readFileSync(sampleFile('lesson.mp4')), filler]);
const HALF = Math.floor(VIDEO.length / 2);
let teacher, before;

beforeEach(async () => {
  teacher = await signedIn(site, 'teacher');
  before = await filesOnDisk(site);
});

const tus = (method, url, visitor = teacher) => visitor.request(method, url).set('tus-resumable', '1.0.0');

function announce(size, name = 'المحاضرة ١.mp4') {
  const metadata = `filename ${Buffer.from(name).toString('base64')},fingerprint ${btoa('12-34')}`;
  return tus('POST', PATH).set({ 'upload-length': size, 'upload-metadata': metadata });
}

const start = async (size = VIDEO.length) => (await announce(size).expect(201)).headers.location;
const piece = (url, offset, visitor) =>
  tus('PATCH', url, visitor).type('application/offset+octet-stream').set('upload-offset', offset);
const offsetOf = async (url) => Number((await tus('HEAD', url).expect(200)).headers['upload-offset']);
const usedSpace = async () => (await teacher.read('/api/teacher/storage')).usedSpace;

/** Promises the whole video, sends half, and leaves the request open. */
async function sendHalf(url) {
  const call = piece(url, 0).set('content-length', VIDEO.length);
  call.on('error', () => undefined);
  call.write(VIDEO.subarray(0, HALF));
  await eventually(async () => expect((await teacher.read(PATH))[0].receivedBytes).toBe(HALF));
  return { abort: () => call.abort() };
}

async function expectResumesToSameBytes(url) {
  expect(await offsetOf(url)).toBe(HALF);
  await piece(url, HALF).send(VIDEO.subarray(HALF)).expect(204);
  const file = await teacher.read(url);

  expect(file).toMatchObject({ originalName: 'المحاضرة ١.mp4', size: VIDEO.length, durationSeconds: 10 });
  expect((await download(teacher, file.url)).body.equals(VIDEO)).toBe(true);
  expect([await usedSpace(), await teacher.read(PATH)]).toEqual([VIDEO.length, []]);
  expect(await filesOnDisk(site)).toHaveLength(before.length + 1);
}

async function expectNothingKept() {
  expect([await filesOnDisk(site), await usedSpace(), await teacher.read(PATH)]).toEqual([before, 0, []]);
}

describe('an upload that is cut halfway resumes to identical bytes', () => {
  it('after its connection drops', async () => {
    const url = await start();
    (await sendHalf(url)).abort();

    await expectResumesToSameBytes(url);
  });

  it('while its dead connection still looks open', async () => {
    const url = await start();
    const stale = await sendHalf(url);

    await expectResumesToSameBytes(url);
    stale.abort();
  });

  it('after the API restarts under it', async () => {
    const url = await start();
    await sendHalf(url);
    await site.restart();

    await expectResumesToSameBytes(url);
  });
});

it('a client that missed the last answer finds the upload whole, and gets one file', async () => {
  const url = await start();
  await piece(url, 0).send(VIDEO).expect(204);

  expect(await offsetOf(url)).toBe(VIDEO.length);
  expect(await teacher.read(url)).toEqual(await teacher.read(url));
  expect(await teacher.read('/api/teacher/uploads')).toHaveLength(1);
});

it('a piece is answered when it is also the request that renews the sign-in', async () => {
  const url = await start();
  site.setTime(hoursAfter(new Date(), 0.4));

  await piece(url, 0).send(VIDEO.subarray(0, HALF)).expect(204).expect('upload-offset', String(HALF));
});

it('a whole upload is found again by its fingerprint, by its owner only', async () => {
  const url = await start();
  await piece(url, 0).send(VIDEO).expect(204);
  const find = (visitor, fingerprint) => visitor.read(`/api/teacher/uploads?fingerprint=${fingerprint}`);

  expect(await find(teacher, '12-34')).toMatchObject([{ id: (await teacher.read(url)).id }]);
  expect([await find(teacher, '12-35'), await find(await signedIn(site, 'teacher'), '12-34')]).toEqual([[], []]);
});

it('a fault of ours after the last byte loses nothing', async () => {
  const url = await start();
  jest.spyOn(site.get(MediaService), 'store').mockRejectedValueOnce(new Error('the disk is away'));
  await piece(url, 0).send(VIDEO).expect(500);

  expect((await download(teacher, (await teacher.read(url)).url)).body.equals(VIDEO)).toBe(true);
});

it('a piece in the wrong place, or past the end, is refused and changes nothing', async () => {
  const url = await start(100);

  expect(await refusal(piece(url, 10).send(Buffer.alloc(10)))).toEqual([409, 'UPLOAD_OFFSET_WRONG']);
  await piece(url, 0).send(Buffer.alloc(101)).expect(413);
  expect(await refusal(teacher.get(url))).toEqual([409, 'UPLOAD_UNFINISHED']);
  expect(await offsetOf(url)).toBe(0);
});

it('another teacher can neither see, continue, finish nor cancel it', async () => {
  const [url, rival] = [await start(), await signedIn(site, 'teacher')];

  for (const method of ['HEAD', 'GET', 'DELETE']) await tus(method, url, rival).expect(404);
  await piece(url, 0, rival).send(Buffer.alloc(10)).expect(404);
  expect(await rival.read(PATH)).toEqual([]);
  await piece(url, 0).send(VIDEO).expect(204);
  for (const method of ['HEAD', 'GET']) await tus(method, url, rival).expect(404);
});

describe('the quota', () => {
  it('is held from the first request, for a video of up to 4 GB', async () => {
    const { body } = await announce(4 * GIGABYTE + 1).expect(413);
    expect(body.message).toBe('حجم الفيديو يجب ألا يزيد على 4 جيجابايت');
    await expectNothingKept();

    await start(4 * GIGABYTE);
    await start(GIGABYTE);

    expect(await usedSpace()).toBe(5 * GIGABYTE);
    expect(await refusal(announce(1))).toEqual([409, 'QUOTA_EXCEEDED']);
    await teacher.post('/api/teacher/upload/image').attach('file', sampleFile('cover.png')).expect(409);
  });

  it('takes more once an admin raises it', async () => {
    const admin = await signedIn(site, 'admin');
    await start(4 * GIGABYTE);
    await announce(4 * GIGABYTE).expect(409);

    await admin.put(`/api/admin/teachers/${teacher.user.id}/storage`, { gigabytes: 8 }).expect(200);

    await start(4 * GIGABYTE);
  });

  itOnPostgres('goes to one of five uploads that ask for it at once', async () => {
    expect(statusesOf(await atOnce(5, () => announce(3 * GIGABYTE)))).toEqual([201, 409, 409, 409, 409]);
  });
});

describe('nothing is left of an upload', () => {
  it('that turns out not to be a video', async () => {
    const url = await start(1000);

    expect(await refusal(piece(url, 0).send(Buffer.alloc(1000, 'x')))).toEqual([400, 'NOT_A_VIDEO']);
    await expectNothingKept();
  });

  it('that is cancelled, even while a piece is arriving', async () => {
    const url = await start();
    const arriving = await sendHalf(url);
    await tus('DELETE', url).expect(204);
    arriving.abort();

    await expectNothingKept();
    await tus('HEAD', url).expect(404);
  });

  it('that nobody touches for a day', async () => {
    const url = await start();
    await piece(url, 0).send(VIDEO.subarray(0, HALF)).expect(204);
    const sweepAfter = async (hours) => {
      site.setTime(hoursAfter(Date.now(), hours));
      await site.get(ResumableUploadsService).removeAbandoned();
      jest.restoreAllMocks();
    };

    await sweepAfter(23);
    expect(await usedSpace()).toBe(VIDEO.length);
    await sweepAfter(25);
    expect([await usedSpace(), await teacher.read(PATH)]).toEqual([0, []]);
    expect(await filesOnDisk(site)).not.toContain(url.split('/').at(-1));
  });
});
