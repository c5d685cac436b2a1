import type { ItemChanges } from '../items/items.service';
import type { MediaChanges } from './lesson-media.service';
import type { Place } from './lesson-order.service';
import type { Lesson } from './lesson.entity';
import type { Section } from './section.entity';

type EditableColumn =
  'courseId' | 'title' | 'titleAr' | 'description' | 'content' | 'durationSeconds' | 'isPreview' | 'isPublished';

/** An absent field is kept; null clears it. */
export type LessonChanges = Partial<Pick<Lesson, EditableColumn>> & MediaChanges & Place & { rules?: ItemChanges };

export type SectionChanges = Partial<Pick<Section, 'title' | 'titleAr' | 'position'>>;
