import { account, course, field, fill, list, network, NOW, openPage, press, reloadPage } from '@mirqat/test-browser';
import { screen } from '@testing-library/dom';

const post = (id, content, format) => ({ id, author: account(), isByTeacher: false, content, format, createdAt: NOW });
const question = {
  ...post(1, 'كم 2*3*4؟', 'plain'),
  lesson: { id: 9, title: 'Triangles', titleAr: 'المثلثات', state: 'published' },
  course: course(),
  replies: [post(2, 'هذا **حلّي** ![ورقتي](/api/files/PHOTO)', 'markdown')],
  isRemoved: false,
  isAnswered: false,
  canModerate: true,
};
const REPLY = 'POST /api/lesson-posts/1/replies';

beforeEach(async () => {
  network.on('GET /api/auth/user', account({ role: 'teacher' }));
  network.on('GET /api/teacher/courses', list());
  network.on('GET /api/teacher/questions', list(question));
  await openPage('/teacher/questions');
});

it('shows each post in its own format', () => {
  expect(screen.getByRole('article')).toHaveTextContent('كم 2*3*4؟');
  expect(screen.getByText('حلّي').tagName).toBe('STRONG');
  expect(screen.getByRole('img', { name: 'ورقتي' }).getAttribute('src')).toContain('/api/files/PHOTO');
});

it('opens the editor only for someone who starts to write, or who left a draft', async () => {
  network.on(REPLY, post(3, 'أحسنت', 'markdown'));
  expect(screen.queryByRole('textbox')).toBeNull();
  await press('اكتب رداً');
  expect(field(/ردّك/)).toHaveFocus();
  await fill(/ردّك/, 'أحسنت');

  await reloadPage();
  await press('انشر الرد');
  expect(network.bodies(REPLY)).toEqual([{ content: 'أحسنت', format: 'markdown' }]);
});
