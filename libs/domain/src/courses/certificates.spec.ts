import { isFullerName, readCertificateCode } from './certificates';

it.each([
  '01AB2CD3EF4GH5JK6MN7',
  ' 01ab2-cd3ef-4gh5j-k6mn7 ',
  'Ol AB٢ CD٣EF–۴GH5J K6MN7',
  '\u200f01AB2-CD3EF-4GH5J-K6MN7\u200e',
  'https://academy.example/certificates/01AB2CD3EF4GH5JK6MN7?utm_source=x#top',
  'academy.example/api/certificates/01AB2CD3EF4GH5JK6MN7/pdf',
  'certificate-01AB2CD3EF4GH5JK6MN7.pdf',
])('reads the code in “%s”', (typed) => {
  expect(readCertificateCode(typed)).toBe('01AB2CD3EF4GH5JK6MN7');
});

it.each([
  ['سارة بنت خالد الحربي', 'ساره حربي', true],
  ['عبد الله أحمد العمري', 'عبدالله العمري', true],
  ['Sara K. Al-Harbi', 'sara alharbi', true],
  ['فهد خالد الحربي', 'خالد الحربي', false],
  ['علياء الحربي', 'علي الحربي', false],
  ['خالد العتيبي', 'خالد الحربي', false],
  ['عبد الرحمن العمري', 'عبد الله العمري', false],
])('“%s” fills out “%s”: %s', (name, original, expected) => {
  expect(isFullerName(name, original)).toBe(expected);
});
