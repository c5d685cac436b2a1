import { draftCourse, signedIn } from '../../support/fixtures';
import { useSite } from '../../support/site';
import { docxOf, equation, p, sendToBank } from './docx';

const site = useSite({ PANDOC_PATH: 'no-such-pandoc' });

it('without pandoc, a Word file gives its other questions and says what is missing', async () => {
  const teacher = await signedIn(site, 'teacher');
  const file = docxOf(['1- الشمس نجم (صح)', p('2- حل ', equation('2x=4')), 'الإجابة: 2']);
  const { body } = await sendToBank(teacher, await draftCourse(teacher), file).expect(200);
  expect(body).toMatchObject({ newCount: 1, problems: [{ line: 2, message: expect.stringContaining('pandoc') }] });

  const admin = await signedIn(site, 'admin');
  expect((await admin.get('/api/admin/system').expect(200)).body.hasPandoc).toBe(false);
});
