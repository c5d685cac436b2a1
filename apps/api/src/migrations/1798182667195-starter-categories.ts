import { ForwardMigration } from '../platform/database/forward-migration';

export class StarterCategories1798182667195 extends ForwardMigration {
  readonly sql = `
    INSERT INTO categories (slug, name, name_ar) VALUES
      ('programming', 'Programming', 'البرمجة'),
      ('design', 'Design', 'التصميم'),
      ('marketing', 'Marketing', 'التسويق'),
      ('business', 'Business', 'إدارة الأعمال'),
      ('languages', 'Languages', 'اللغات'),
      ('data', 'Data and AI', 'البيانات والذكاء الاصطناعي');
  `;
}
