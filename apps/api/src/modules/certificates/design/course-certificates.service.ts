import { isDeepStrictEqual } from 'node:util';
import type { AccreditationSource } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DatabaseService, EventsService, type Actor } from '../../../platform';
import { AuditService } from '../../audit';
import { CourseCopied, CoursesService } from '../../courses';
import { editedAccreditation, missingPart } from './accreditation';
import { CourseCertificate, type Accreditation } from './design.entities';
import type { CourseAccreditationRequest } from './design.requests';
import { DesignsService, type Design } from './designs.service';

/** What a course's certificate would say if it were issued now. */
export interface CourseTerms {
  hours: number | null;
  accreditationSource: AccreditationSource;
  accreditation: Accreditation | null;
  design: Design;
}

@Injectable()
export class CourseCertificatesService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly designs: DesignsService,
    private readonly audit: AuditService,
    private readonly events: EventsService,
  ) {}

  onModuleInit(): void {
    this.events.on(CourseCopied, ({ fromId, toId }) => this.copy(fromId, toId));
  }

  async termsOf(courseId: number): Promise<CourseTerms> {
    const saved = await this.database.tx.findOneBy(CourseCertificate, { courseId });
    const design = await this.designs.get();
    const accreditationSource = saved?.accreditationSource ?? 'academy';
    const accreditation = accreditationSource === 'academy' ? design.accreditation : (saved?.accreditation ?? null);
    return { hours: saved?.hours ?? null, accreditationSource, accreditation, design };
  }

  /** Call it through `EditsService`. The academy answers for the figure, so each change is in its audit log. */
  async setHours(teacher: Actor, courseId: number, hours: number | null | undefined): Promise<void> {
    await this.courses.lock(courseId);
    await this.courses.getTaught(teacher, courseId);
    if (hours === undefined || hours === (await this.termsOf(courseId)).hours) return;
    await this.database.tx.upsert(CourseCertificate, { courseId, hours }, ['courseId']);
    await this.audit.record(teacher, 'course.hours_set', courseId, { hours });
  }

  /** Call it through `EditsService`. */
  async setAccreditation(admin: Actor, courseId: number, edit: CourseAccreditationRequest): Promise<void> {
    await this.courses.lock(courseId);
    await this.courses.get(courseId);
    const before = await this.termsOf(courseId);
    const own = before.accreditationSource === 'own' ? before.accreditation : null;
    const source = edit.accreditationSource ?? (edit.accreditationNumber ? 'own' : before.accreditationSource);
    const accreditation = source === 'own' ? editedAccreditation(own, edit) : null;
    if (source === 'own' && !accreditation) throw missingPart('accreditationNumber');
    if (source === before.accreditationSource && isDeepStrictEqual(accreditation, own)) return;
    const row = { courseId, accreditationSource: source, accreditation };
    await this.database.tx.upsert(CourseCertificate, row, ['courseId']);
    await this.audit.record(admin, 'course.accreditation_set', courseId, {
      source,
      accreditationNumber: accreditation?.number ?? null,
    });
  }

  /** A course's own number was granted to that course. One that went without the academy's must not gain it by a copy. */
  private async copy(fromId: number, courseId: number): Promise<void> {
    const original = await this.database.tx.findOneBy(CourseCertificate, { courseId: fromId });
    if (!original) return;
    const accreditationSource = original.accreditationSource === 'academy' ? 'academy' : 'none';
    await this.database.tx.insert(CourseCertificate, { courseId, hours: original.hours, accreditationSource });
  }
}
