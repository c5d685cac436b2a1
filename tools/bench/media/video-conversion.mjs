// The processor time that ffmpeg and ffprobe spend when the built API converts each kind of video (Linux).
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MACHINE, startApi } from '../api.mjs';

const FFMPEG = process.env.FFMPEG_PATH ?? 'ffmpeg';
const TICKS_A_SECOND = 100;
const HLG = '-pix_fmt yuv420p10le -color_primaries bt2020 -color_trc arib-std-b67 -colorspace bt2020nc';
const CLIPS = {
  '2 s of 4K at 30': '-f lavfi -i testsrc2=s=3840x2160:r=30:d=2 -pix_fmt yuv420p',
  '2 s of 4K HDR at 30': `-f lavfi -i testsrc2=s=3840x2160:r=30:d=2 ${HLG}`,
  '60 s of a 1080p still with a voice': '-f lavfi -i testsrc2=s=1920x1080:d=0.04 -f lavfi -i sine=d=60',
};

/** Of the children that a process has waited for. */
function childSeconds(/** @type {number | undefined} */ pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)?.split(' ') ?? [];
  return (Number(fields[13]) + Number(fields[14])) / TICKS_A_SECOND;
}

const folder = mkdtempSync(join(tmpdir(), 'mirqat-bench-'));
const api = await startApi({ FFMPEG_PATH: FFMPEG });
try {
  const { headers } = await api.newPerson('teacher');
  /** @type {Record<string, object>} */
  const results = {};
  for (const [name, options] of Object.entries(CLIPS)) {
    const path = join(folder, 'clip.mov');
    execFileSync(FFMPEG, [...`-loglevel error -y ${options} -c:v libx264 -preset ultrafast`.split(' '), path]);
    const body = new FormData();
    body.set('file', new Blob([readFileSync(path)]), 'clip.mov');
    const before = childSeconds(api.child.pid);
    let file = await (await fetch(`${api.origin}/api/teacher/upload/video`, { method: 'POST', headers, body })).json();
    while (['waiting', 'converting'].includes(file.state)) {
      await sleep(500);
      file = await (await fetch(`${api.origin}/api/teacher/uploads/${file.id}`, { headers })).json();
    }
    if (file.state !== 'ready') throw new Error(`${name}: ${JSON.stringify(file)}`);
    results[name] = { 'processor seconds': Number((childSeconds(api.child.pid) - before).toFixed(1)) };
  }
  console.log(`Converting a video. ${MACHINE}`);
  console.table(results);
} finally {
  await api.stop();
  rmSync(folder, { recursive: true });
}
