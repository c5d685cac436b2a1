import { CourseCertificatesService, DesignsService } from '../modules/certificates';
import {
  CatalogueService,
  CourseAuthoringService,
  CourseReviewService,
  LessonAuthoringService,
  SectionAuthoringService,
} from '../modules/courses';
import { DEMO_COURSE_IN_REVIEW, DEMO_COURSES, DEMO_SIGNATORIES, type DemoCourse } from './content';
import { SITE_AGE_DAYS, type Cast } from './load-people';
import type { Stage } from './stage';

export interface LoadedCourse {
  id: number;
  slug: string;
  teacher: string;
  isFree: boolean;
  lessonIds: number[];
}

/** All are listed within this many days of the site's opening, before the first student joins. */
const LISTING_SPAN_DAYS = 15;

/** Only this course's clip is converted. The others play as they are, which spares the first start a minute of ffmpeg. */
const CONVERTED_CLIP = 'python-3-basics';

const SECTIONS = [
  { titleAr: 'المدخل والأساسيات', title: 'First steps' },
  { titleAr: 'التعمّق والتطبيق', title: 'Going further' },
];

export async function submitCourse(stage: Stage, cast: Cast, demo: DemoCourse): Promise<LoadedCourse> {
  const teacher = cast.teachers.get(demo.teacher);
  if (!teacher) throw new Error(`The demo has no teacher named ${demo.teacher}`);
  const categories = await stage.app.get(CatalogueService).categories();
  const [cover, clip] = [`covers/${demo.slug}.jpg`, `clips/${demo.slug}.mp4`];
  const { title, titleAr, description, descriptionAr, level, targetAudience } = demo;
  const { id } = await stage.app.get(CourseAuthoringService).create(teacher, {
    title,
    titleAr,
    description,
    descriptionAr,
    level,
    targetAudience,
    objectives: demo.objectives.join('\n'),
    requirements: demo.requirements.join('\n'),
    categoryId: categories.find(({ slug }) => slug === demo.category)?.id,
    price: Math.round(demo.price * 100),
    originalPrice: demo.originalPrice && Math.round(demo.originalPrice * 100),
    coverUrl: await stage.upload(teacher, 'image', cover),
    isPublished: true,
  });
  if (demo.hours) await stage.app.get(CourseCertificatesService).setHours(teacher, id, demo.hours);
  const videoUrl = await (demo.slug === CONVERTED_CLIP
    ? stage.upload(teacher, 'video', clip)
    : stage.uploadUnconverted(teacher, clip, cover));
  const lessonIds: number[] = [];
  const perSection = Math.ceil(demo.lessons.length / SECTIONS.length);
  for (const [index, section] of SECTIONS.entries()) {
    await stage.app.get(SectionAuthoringService).create(teacher, id, section);
    for (const lesson of demo.lessons.slice(index * perSection, (index + 1) * perSection)) {
      const changes = { ...lesson, videoUrl, isPreview: lessonIds.length === 0 };
      lessonIds.push((await stage.app.get(LessonAuthoringService).create(teacher, id, changes)).id);
    }
  }
  return { id, slug: demo.slug, teacher: demo.teacher, isFree: demo.price === 0, lessonIds };
}

export async function loadCatalogue(stage: Stage, cast: Cast): Promise<LoadedCourse[]> {
  await stage.daysAgo(SITE_AGE_DAYS, () =>
    stage.app.get(DesignsService).update(cast.admin, { signatories: DEMO_SIGNATORIES }),
  );
  const listed: LoadedCourse[] = [];
  for (const demo of DEMO_COURSES) {
    // Random days mix the categories in the newest-first catalogue.
    await stage.daysAgo(SITE_AGE_DAYS - stage.roll() * LISTING_SPAN_DAYS, async () => {
      const course = await submitCourse(stage, cast, demo);
      await stage.app.get(CourseReviewService).approve(cast.admin, course.id);
      listed.push(course);
    });
  }
  await stage.daysAgo(1, () => submitCourse(stage, cast, DEMO_COURSE_IN_REVIEW));
  return listed;
}
