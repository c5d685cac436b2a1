import { definePhrases, type Phrase } from '@mirqat/domain';
import { MINUTE_MS, say } from '../../../platform';
import type { Attempt, History, StudiedLesson } from '../journeys/history';

const text = definePhrases('nelcRehearsal', {
  section: { ar: 'الوحدة الأولى: الأساسيات', en: 'Unit one: the basics' },
  video: { ar: 'مقدمة الدورة', en: 'Introduction' },
  videoAbout: { ar: 'تعريف بأهداف الدورة وطريقة دراستها', en: 'The course’s aims, and how to study it' },
  reading: { ar: 'المفاهيم الأساسية', en: 'Key ideas' },
  readingAbout: { ar: 'قراءة تشرح مصطلحات الدورة بالأمثلة', en: 'A reading that explains the terms with examples' },
  liveClass: { ar: 'لقاء الأسئلة والتطبيق', en: 'Questions and practice' },
  liveClassAbout: { ar: 'جلسة مباشرة يجيب فيها المدرس عن الأسئلة', en: 'A live class in which the teacher answers' },
  quiz: { ar: 'اختبار الوحدة الأولى', en: 'The quiz of unit one' },
  quizAbout: { ar: 'أسئلة تقيس فهم دروس الوحدة', en: 'Questions on the unit’s lessons' },
  review: { ar: 'دورة واضحة ومنظمة، وأمثلتها مفيدة', en: 'A clear, well ordered course with useful examples' },
});

const named = (id: number, name: Phrase, about: Phrase): { id: number; name: string; description: string } => ({
  id,
  name: say('ar', name),
  description: say('ar', about),
});

/** The whole lifecycle that NELC's staging test asks for, over the two hours before `now`. */
export function inventHistory(courseName: string, certificate: { code: string; url: string }, now: Date): History {
  const at = (minute: number): Date => new Date(now.getTime() - (120 - minute) * MINUTE_MS);
  const section = { id: 1, name: say('ar', text.section) };
  const lessonDone = (minute: number): Omit<StudiedLesson, 'id' | 'name' | 'description' | 'watchedSeconds'> => ({
    createdAt: at(0),
    section,
    isPublished: true,
    seconds: 600,
    touchedAt: at(minute - 10),
    completedAt: at(minute),
  });
  const attemptScoring = (points: number, index: number): Attempt => ({
    kind: 'quiz',
    test: { ...named(1, text.quiz, text.quizAbout), createdAt: at(0) },
    number: index + 1,
    startedAt: at(70 + 10 * index),
    outcome: { at: at(75 + 10 * index), points, outOf: 10, passingPercent: 60, hasPassed: points >= 6 },
  });
  const liveClass = named(1, text.liveClass, text.liveClassAbout);
  return {
    courseName,
    courseMinutes: 120,
    enrolledAt: at(0),
    lessons: [
      { ...named(1, text.video, text.videoAbout), ...lessonDone(15), watchedSeconds: 600 },
      { ...named(2, text.reading, text.readingAbout), ...lessonDone(110), watchedSeconds: null },
    ],
    classes: [{ ...liveClass, startsAt: at(20), joinedAt: at(20), seconds: 45 * 60, endedAt: at(65) }],
    attempts: [4, 7, 9].map(attemptScoring),
    required: [15, 110].map((minute, index) => ({ lessonId: index + 1, section, doneAt: at(minute) })),
    completedAt: at(110),
    review: { rating: 5, comment: say('ar', text.review), at: at(112) },
    certificate: { ...certificate, at: at(115) },
  };
}
