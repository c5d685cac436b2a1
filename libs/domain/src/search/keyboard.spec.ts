import { onOtherLayout } from './keyboard';

it.each([
  ['hg]d,hkd', 'الديواني'],
  ['hgj[,d]', 'التجويد'],
  ['`;hx', 'ذكاء'],
  ['hgo’', 'الخط'],
  ['pt/', 'حفظ'],
  ['lv;.', 'مركز'],
  ['Y]hvm', 'إدارة'],
  ['Yvt', 'غرف'],
  ['Ngm', 'آلة'],
  ['hGlk', 'الأمن'],
  ['Ygh', 'إلا'],
  ['HGyK[GD.DM', 'الإنجليزية'],
  ['hgYk[gd.dm', 'الإنجليزية'],
  ['Fvl[m', 'برمجة'],
  ['sbl', 'سلام'],
  ['fnl[]', 'برمجة'],
  ['Nvhn]', 'إدارة'],
  ['ؤشىرش', 'canva'],
  ['؛غفاخى', 'Python'],
  ['\u064fءؤثم', 'Excel'],
  ['صثلا', 'web'],
  ['صثﻻ', 'web'],
  ['مهلاف', 'light'],
  ['ؤ++', 'c++'],
  ['تشدش', 'java'],
])('the keys of %s may be %s', (typed, meant) => expect(onOtherLayout(typed)).toContain(meant));

it.each(['2024', '3.5', '%', 'a', 'c++', 'لا'.repeat(50)])('%s is nothing on the other layout', (typed) =>
  expect(onOtherLayout(typed)).toEqual([]),
);
