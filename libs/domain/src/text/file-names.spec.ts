import { compareFileNames, titleFromFileName } from './file-names';

it.each([
  [['1.mp4', '1.1.mp4', '1.2.mp4', '1.10.mp4', '2.MOV', '10.mp4']],
  [['الدرس ١.mp4', 'الدرس 2.mp4', 'الدرس ۳.mp4', 'الدرس ١٠.mp4']],
  [['lesson 9.mp4', 'Lesson 010.mp4', 'lesson 11.mp4']],
])('%j are in their natural order', (names) => {
  expect([...names].reverse().sort(compareFileNames)).toEqual(names);
});

it.each([
  ['03 - الحلقات_التكرارية.mp4', 'الحلقات التكرارية'],
  ['٠١ المقدمة.MOV', 'المقدمة'],
  ['2.1. Python 3.12.mp4', 'Python 3.12'],
  ['7 عادات للمبرمج.mp4', '7 عادات للمبرمج'],
  ['12.mp4', '12'],
  ['.mp4', '.mp4'],
])('the file %s makes the lesson %s', (name, title) => {
  expect(titleFromFileName(name)).toBe(title);
});
