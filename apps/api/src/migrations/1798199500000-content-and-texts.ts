import { ForwardMigration } from '../platform/database/forward-migration';

export class ContentAndTexts1798199500000 extends ForwardMigration {
  readonly sql = `
    ALTER TABLE "content_items" ALTER COLUMN "slug" SET NOT NULL;
    ALTER TABLE "content_items" ADD "is_in_footer" boolean NOT NULL DEFAULT true;
    ALTER TABLE "content_items" ADD "author_id" integer;
    ALTER TABLE "content_items" ADD CONSTRAINT "content_items_author_id_fkey"
      FOREIGN KEY ("author_id") REFERENCES "users"("id") ON DELETE RESTRICT;
    ALTER TABLE "notifications" ADD "texted_at" TIMESTAMP WITH TIME ZONE;
    CREATE INDEX "notifications_texted_at_idx" ON "notifications" ("texted_at") WHERE texted_at IS NOT NULL;

    INSERT INTO content_items (slug, type, status, updated_at, title_ar, title, content_ar, content) VALUES
      ('about', 'page', 'published', now(), 'من نحن', 'About us',
'منصة عربية للتعلم عن بعد، تجرّب فيها الدورة قبل أن تشتريها.

## ما نقدمه
- [دورات](/courses) يقدّمها مدرسون معتمدون، نراجع كل دورة منها قبل نشرها.
- شهادة عند إتمام الدورة، يمكن لأي جهة أن تتحقق منها.
- [خدمات أكاديمية](/services) تعينك على إنجاز عملك بنفسك.

## درّس معنا
إن كانت لديك خبرة تستحق أن تُنقل فأرسل [طلب الانضمام](/teacher-application).',
'An Arabic platform for learning online, where you try a course before you buy it.

## What we offer
- [Courses](/courses) by approved teachers, each reviewed before it is listed.
- A certificate for finishing a course, which anyone can verify.
- [Academic services](/services) that help you to do your own work.

## Teach with us
If you know something worth passing on, send an [application](/teacher-application).');
  `;
}
