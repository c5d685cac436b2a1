import { Injectable, type CallHandler, type ExecutionContext, type NestInterceptor } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import { from, lastValueFrom, type Observable } from 'rxjs';
import { AUDIENCE, DatabaseService, type Actor, type Audience } from '../../../platform';
import { AuditService } from '../../audit';

/** These change no course, or write entries of their own that say more. */
const UNRECORDED = /^\/api\/teacher\/(upload|resumable-uploads|quizzes\/import$|courses\/:id(\/staff|$))/;

/** Where a route's `:id` leads, by the part of the path before it. */
const TABLES = {
  lessons: 'lessons',
  sections: 'sections',
  items: 'courseItems',
  quizzes: 'quizzes',
  questions: 'bankQuestions',
  'live-sessions': 'liveSessions',
  assignments: 'assignments',
  intakes: 'intakes',
  reviews: 'reviews',
} as const;

const MAX_ID = 2 ** 31 - 1;

function idIn(holder: unknown, name: string): number | null {
  const id = typeof holder === 'object' && holder !== null ? Number(Reflect.get(holder, name)) : NaN;
  return Number.isInteger(id) && id > 0 && id <= MAX_ID ? id : null;
}

/** Records each change that an admin makes through a route of a course's staff, so that no new route can forget to. */
@Injectable()
export class ConsoleChangesInterceptor implements NestInterceptor {
  constructor(
    private readonly database: DatabaseService,
    private readonly audit: AuditService,
    private readonly reflector: Reflector,
  ) {}

  intercept(context: ExecutionContext, next: CallHandler<unknown>): Observable<unknown> {
    if (this.reflector.get<Audience | undefined>(AUDIENCE, context.getHandler()) !== 'staff') return next.handle();
    const request = context.switchToHttp().getRequest<Request>();
    const { actor, method } = request;
    if (!actor?.hasAdminPowers || method === 'GET' || method === 'HEAD') return next.handle();
    const { path: route } = request.route as { path: string };
    return UNRECORDED.test(route) ? next.handle() : from(this.recording(actor, request, route, next));
  }

  private async recording(admin: Actor, request: Request, route: string, next: CallHandler<unknown>): Promise<unknown> {
    // Looked up first, because the change may delete the record.
    const named = await this.courseOf(route, idIn(request.params, 'id'));
    const answer = await lastValueFrom(next.handle());
    const courseId = named ?? idIn(request.body, 'courseId') ?? idIn(answer, 'courseId');
    const details = { request: `${request.method} ${request.path}` };
    if (courseId) await this.audit.record(admin, 'course.changed_in_console', courseId, details);
    else await this.audit.record(admin, 'teaching.changed_in_console', idIn(request.params, 'id') ?? 0, details);
    return answer;
  }

  private async courseOf(route: string, id: number | null): Promise<number | null> {
    const kind = /([\w-]+)\/:id/.exec(route)?.[1];
    if (id === null || kind === 'courses') return id;
    const table = Object.entries(TABLES).find(([name]) => name === kind)?.[1];
    if (!table) return null;
    const row = await this.database.kysely.selectFrom(table).select('courseId').where('id', '=', id).executeTakeFirst();
    return row?.courseId ?? null;
  }
}
