import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { VideoConversionsService } from '../../src/modules/media';
import { FFMPEG } from './site';

export async function uploaded(teacher, kind, bytesOrPath, name) {
  return (await teacher.post(`/api/teacher/upload/${kind}`).attach('file', bytesOrPath, name).expect(201)).body;
}

/** The upload as its teacher's list now shows it. */
export async function listed(teacher, upload) {
  return (await teacher.read('/api/teacher/uploads')).find(({ id }) => id === upload.id);
}

/** Does what the job would, now. */
export function convert(site, upload, stopping = new AbortController().signal) {
  return site.get(VideoConversionsService).run(upload.id, stopping);
}

/** Runs ffmpeg to make a sample in the site's folder, and gives its path. */
export function makeClip(site, name, options) {
  const path = join(site.config.dataDir, name);
  execFileSync(FFMPEG, ['-loglevel', 'error', '-y', ...options.split(' '), path]);
  return path;
}

/** What ffprobe says of a video's picture, its sound and its tags. */
export function describeVideo(bytes) {
  // Counting makes it read to the end, so that the pipe is not closed while it is being filled.
  const options = ['-loglevel', 'error', '-count_packets', '-show_streams', '-show_format', '-of', 'json', '-'];
  const { streams, format } = JSON.parse(
    execFileSync(FFMPEG.replace(/ffmpeg([^/]*)$/, 'ffprobe$1'), options, { input: bytes }),
  );
  const ofType = (type) => streams.find((stream) => stream.codec_type === type);
  return { picture: ofType('video'), sound: ofType('audio'), tags: format.tags };
}
