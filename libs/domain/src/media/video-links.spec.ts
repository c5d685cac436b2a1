import { Problem } from '../fields/field';
import { embedUrlOf, videoLinkFault, videoLinkRule } from './video-links';

const ID = 'abc-DEF_123';
const YOUTUBE = `https://www.youtube-nocookie.com/embed/${ID}?rel=0`;
const VIMEO = 'https://player.vimeo.com/video/76979871?dnt=1';
const saved = (pasted) => videoLinkRule.parse(pasted);

it.each([
  [`https://www.youtube.com/watch?v=${ID}&list=x`, YOUTUBE],
  [`https://m.youtube.com/shorts/${ID}`, YOUTUBE],
  [`https://www.youtube.com/live/${ID}?si=x`, YOUTUBE],
  [`http://music.youtube.com/watch?v=${ID}`, YOUTUBE],
  [`\u200f youtu.be/${ID}.`, YOUTUBE],
  [`//www.youtube-nocookie.com/embed/${ID}?start=5&end=9`, `${YOUTUBE}&start=5&end=9`],
  [`<iframe width="560" src="https://www.youtube.com/embed/${ID}?si=x&amp;start=7"></iframe>`, `${YOUTUBE}&start=7`],
  ['vimeo.com/76979871', VIMEO],
  ['https://vimeo.com/76979871/0a1b2c?share=copy#t=1m30s', `${VIMEO}&h=0a1b2c#t=90s`],
  ['https://vimeo.com/76979871?ts=1920500&share=copy', `${VIMEO}#t=1920s`],
  ['https://player.vimeo.com/video/76979871?h=0a1b2c', `${VIMEO}&h=0a1b2c`],
  ['https://vimeo.com/channels/staffpicks/76979871', VIMEO],
  ['https://vimeo.com/groups/art/videos/76979871', VIMEO],
  ['https://vimeo.com/showcase/123/video/76979871', VIMEO],
  ['https://vimeo.com/showcase/123?video=76979871', VIMEO],
])('%s is framed as %s', (pasted, embed) => {
  expect([embedUrlOf(saved(pasted)), videoLinkFault(saved(pasted))]).toEqual([embed, null]);
});

it.each([
  ...['?t=90', '?t=90s', '?t=1m30s', '?t=1m30', '?t=1:30', '?t=90.5', '?t=٩٠', '?start=90'].map((end) => [end, 90]),
  ...['#t=1m30s', '&t=90', '?si=x?t=90', '?time_continue=90', '?t=0&start=90'].map((end) => [end, 90]),
  ['?t=1h2m3s', 3723],
  ['?t=2m', 120],
])('a link that ends in %s starts at %i', (end, seconds) => {
  for (const link of [`https://youtu.be/${ID}`, `https://www.youtube.com/watch?v=${ID}`])
    expect(embedUrlOf(saved(link + end))).toBe(`${YOUTUBE}&start=${seconds}`);
});

it.each([
  ['https://cdn.example/a.MP4?token=1', 'https://cdn.example/a.MP4?token=1'],
  ['cdn.example/a.webm#t=1m30s', 'https://cdn.example/a.webm#t=90'],
  ['cdn.example/a.webm#t=1:30', 'https://cdn.example/a.webm#t=90'],
  ['https://www.dropbox.com/scl/fi/x/a.mp4?rlkey=y&raw=1', 'https://www.dropbox.com/scl/fi/x/a.mp4?rlkey=y&raw=1'],
  ['https://player.vimeo.com/external/1.hd.mp4?s=x', 'https://player.vimeo.com/external/1.hd.mp4?s=x'],
  ['/api/files/ABC', '/api/files/ABC'],
])('%s is played as the file %s', (pasted, link) => {
  expect([saved(pasted), embedUrlOf(link), videoLinkFault(link)]).toEqual([link, null, null]);
});

it.each([
  ['https://www.youtube.com/playlist?list=PLabcdefghij', 'youtubePage'],
  ['https://www.youtube.com/embed/videoseries?list=PLabcdefghij', 'youtubePage'],
  ['https://www.youtube.com/embed/live_stream?channel=UCx', 'youtubePage'],
  ['https://www.youtube.com/@teacher/videos', 'youtubePage'],
  [`https://studio.youtube.com/video/${ID}/edit`, 'youtubePage'],
  ['https://www.youtube.com/watch?v=../../account', 'youtubePage'],
  ['https://vimeo.com/manage/videos/76979871', 'vimeoPage'],
  ['https://vimeo.com/showcase/76979871', 'vimeoPage'],
  ['https://vimeo.com/channels/76979871', 'vimeoPage'],
  ['https://drive.google.com/file/d/1AbCdEfGhIjKlMnOp/view', 'sharedFile'],
  ['https://www.dropbox.com/scl/fi/x/a.mp4?rlkey=y&dl=0', 'sharedFile'],
  ['https://1drv.ms/v/s!AbC', 'sharedFile'],
  ['https://school-my.sharepoint.com/:v:/r/personal/a.mp4', 'sharedFile'],
  ['https://github.com/a/b/blob/main/a.mp4', 'webPage'],
  ['https://commons.wikimedia.org/wiki/File:A.webm', 'webPage'],
  [`https://youtube.com.example/watch?v=${ID}`, 'webPage'],
  ['https://videos.example/watch?file=a.mp4', 'webPage'],
  ['https://cdn.example/master.m3u8', 'otherFormat'],
  ['https://cdn.example/a.avi', 'otherFormat'],
  ['http://cdn.example/a.mp4', 'insecure'],
  ['https://user:secret@cdn.example/a.mp4', 'insecure'],
])('%s is refused as %s', (link, advice) => {
  expect(JSON.stringify(videoLinkFault(saved(link)).advice)).toContain(advice);
});

it('leaves a refused link as it is, so that a lesson which has it is seen to keep it', () => {
  expect(saved('http://cdn.example/a.mp4#t=1m30s')).toBe('http://cdn.example/a.mp4#t=1m30s');
});

it.each(['javascript:alert(1)', '<iframe src="javascript:alert(1)">', 'lesson.mp4', 5])('%j is no link', (pasted) => {
  expect(saved(pasted)).toBeInstanceOf(Problem);
});
