import { splitMaterials } from './lesson-media-fields';

it.each([
  ['https://a.example,https://b.example', ['https://a.example', 'https://b.example']],
  ['https://a.example، /api/files/ABC,', ['https://a.example', '/api/files/ABC']],
  ['https://a.example/@24.7,46.6\r\n\r\nالفصل الأول، ص 4', ['https://a.example/@24.7,46.6', 'الفصل الأول، ص 4']],
])('the materials %j are %j', (materials, entries) => {
  expect(splitMaterials(materials)).toEqual(entries);
});
