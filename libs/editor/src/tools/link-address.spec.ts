import { linkAddress } from './link-address';

it.each([
  [' example.com/a?b ', 'https://example.com/a?b'],
  ['http://example.com', 'http://example.com'],
  ['/course/3', '/course/3'],
  ['sara@example.com', 'mailto:sara@example.com'],
  ['javascript:alert(1)', null],
  ['style:red', null],
  ['//example.com', null],
  ['كلمة', null],
  ['', null],
])('takes %j for %j', (typed, address) => {
  expect(linkAddress(typed)).toBe(address);
});
