export type CategorySlug =
  'programming' | 'design' | 'marketing' | 'business' | 'languages' | 'data' | 'test-preparation';

export interface DemoLesson {
  titleAr: string;
  title: string;
  description: string;
  /** Markdown. */
  content: string;
}

export interface DemoCourse {
  /** Also names the course's cover and clip. */
  slug: string;
  category: CategorySlug;
  /** A DemoTeacher's username. */
  teacher: string;
  titleAr: string;
  title: string;
  descriptionAr: string;
  description: string;
  level: 'beginner' | 'intermediate' | 'advanced';
  /** In riyals, as is originalPrice. */
  price: number;
  originalPrice: number | null;
  /** The training hours on its certificate. */
  hours?: number;
  objectives: string[];
  requirements: string[];
  targetAudience: string;
  lessons: DemoLesson[];
}

export interface DemoTeacher {
  username: string;
  firstName: string;
  lastName: string;
  specialization: 'programming' | 'design' | 'marketing' | 'business' | 'languages' | 'other';
  experience: 'less-than-1' | '1-3' | '3-5' | '5-10' | 'more-than-10';
  bio: string;
}
