import { splitMaterials } from './fields/lesson-media-fields';
import { embedUrlOf } from './media';

const YOUTUBE = 'https://www.youtube-nocookie.com/embed/abc-DEF_123?rel=0';
const VIMEO = 'https://player.vimeo.com/video/76979871?dnt=1';

it.each([
  ['https://www.youtube.com/watch?v=abc-DEF_123&list=x', YOUTUBE],
  ['https://m.youtube.com/shorts/abc-DEF_123', YOUTUBE],
  ['https://youtu.be/abc-DEF_123?t=90', `${YOUTUBE}&start=90`],
  ['https://vimeo.com/76979871', VIMEO],
  ['https://vimeo.com/76979871/0a1b2c', `${VIMEO}&h=0a1b2c`],
  ['https://player.vimeo.com/video/76979871?h=0a1b2c', `${VIMEO}&h=0a1b2c`],
  ['https://youtube.com.example/watch?v=abc-DEF_123', null],
  ['https://www.youtube.com/watch?v=../../account', null],
  ['/api/files/ABC', null],
])('%s is framed as %s', (link, embed) => {
  expect(embedUrlOf(link)).toBe(embed);
});

it.each([
  ['https://a.example,https://b.example', ['https://a.example', 'https://b.example']],
  ['https://a.example، /api/files/ABC,', ['https://a.example', '/api/files/ABC']],
  ['https://a.example/@24.7,46.6\r\n\r\nالفصل الأول، ص 4', ['https://a.example/@24.7,46.6', 'الفصل الأول، ص 4']],
])('the materials %j are %j', (materials, entries) => {
  expect(splitMaterials(materials)).toEqual(entries);
});
