import {
  contentFields,
  isSitePage,
  Problem,
  problems,
  isFoundIn,
  REFUND_WINDOW_MARK,
  SLUG_PATTERN,
  slugOf,
} from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Like, Not } from 'typeorm';
import {
  ClockService,
  containing,
  DatabaseService,
  directionOf,
  EventsService,
  givenFields,
  invalidInput,
  isAmong,
  paginate,
  Transactional,
  type Actor,
  type Page,
} from '../../platform';
import { AuditService } from '../audit';
import { PicturesService } from '../media';
import { SettingsChanged } from '../settings';
import { ContentItem } from './content-item.entity';
import { contentErrors } from './content.errors';
import type { ContentQuery, CreateContentRequest, UpdateContentRequest } from './content.requests';

const MOST_BANNERS = 3;

type Texts = Pick<ContentItem, 'contentAr' | 'content'>;

function required(name: 'titleAr' | 'contentAr', value: string | null | undefined): string {
  if (!value) throw invalidInput({ [name]: new Problem(problems.required, { label: contentFields[name].label }) });
  return value;
}

@Injectable()
export class ContentService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly pictures: PicturesService,
    private readonly audit: AuditService,
    private readonly events: EventsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    // A policy that quotes the refund window changes with it, so it gets a new date.
    this.events.on(SettingsChanged, async ({ changes: { refundWindowDays } }) => {
      if (refundWindowDays === undefined) return;
      const contentAr = Like(`%${REFUND_WINDOW_MARK}%`);
      await this.database.tx.update(ContentItem, { contentAr }, { updatedAt: this.clock.now() });
    });
  }

  async get(id: number): Promise<ContentItem> {
    const item = await this.database.tx.findOne(ContentItem, { where: { id }, relations: { author: true } });
    if (!item) throw contentErrors.CONTENT_NOT_FOUND();
    return item;
  }

  async getPublished(slug: string): Promise<ContentItem> {
    const item =
      SLUG_PATTERN.test(slug) && (await this.database.tx.findOneBy(ContentItem, { slug, status: 'published' }));
    if (!item) throw contentErrors.CONTENT_NOT_FOUND();
    return item;
  }

  /** Their texts are left out, because every page of the storefront asks for this list. */
  footerPages(): Promise<ContentItem[]> {
    return this.database.tx.find(ContentItem, {
      select: { id: true, slug: true, titleAr: true, title: true, updatedAt: true },
      where: { status: 'published', isInFooter: true, type: Not('announcement') },
      order: { id: 'ASC' },
    });
  }

  announcements(): Promise<ContentItem[]> {
    return this.database.tx.find(ContentItem, {
      where: { status: 'published', type: 'announcement' },
      order: { updatedAt: 'DESC', id: 'DESC' },
      take: MOST_BANNERS,
    });
  }

  async list({ q, type, status, pagesOnly, sort, ...paging }: ContentQuery): Promise<Page<ContentItem>> {
    const matching = q ? await this.idsMatching(q) : null;
    let items = this.database.kysely
      .selectFrom('contentItems')
      .select('id')
      .where((eb) => eb.and(givenFields({ type, status })))
      .orderBy('id', directionOf(sort));
    if (pagesOnly) items = items.where('type', '<>', 'announcement');
    if (matching) items = items.where((eb) => isAmong(eb.ref('id'), matching));
    return this.database.loadPage(ContentItem, await paginate(items, paging), { author: true });
  }

  @Transactional()
  async create(admin: Actor, request: CreateContentRequest): Promise<ContentItem> {
    await this.database.lock('content');
    const { title = null, content = null, type = 'page', status = 'draft', isInFooter = true } = request;
    const values = {
      titleAr: required('titleAr', request.titleAr ?? title),
      contentAr: required('contentAr', request.contentAr ?? content),
      slug: request.slug ?? (await this.freeSlug(slugOf(title ?? '') ?? slugOf(request.titleAr ?? '') ?? type)),
      authorId: admin.id,
      updatedAt: this.clock.now(),
    };
    const id = await this.database.insertUnlessTaken(ContentItem, {
      ...values,
      title,
      content,
      type,
      status,
      isInFooter,
    });
    if (id === null) throw contentErrors.SLUG_TAKEN();
    await this.attachPictures(admin, id, { contentAr: values.contentAr, content });
    await this.audit.record(admin, 'content.created', id, { type, status });
    return this.get(id);
  }

  @Transactional()
  async update(admin: Actor, id: number, changes: UpdateContentRequest): Promise<ContentItem> {
    await this.database.lock('content');
    const before = await this.get(id);
    const after = { ...before, ...givenFields(changes) };
    const isMoved = after.slug !== before.slug;
    if (isSitePage(before.slug) && (isMoved || after.type === 'announcement')) throw contentErrors.PAGE_IS_BUILT_IN();
    if (isMoved && (await this.isTaken(after.slug))) throw contentErrors.SLUG_TAKEN();
    // Readers take a policy's date for the day its terms changed, so adding it to the footer must not change the date.
    const isRevised = (['titleAr', 'title', 'contentAr', 'content', 'status'] as const).some(
      (name) => after[name] !== before[name],
    );
    await this.database.tx.update(
      ContentItem,
      { id },
      { ...givenFields(changes), updatedAt: isRevised ? this.clock.now() : before.updatedAt },
    );
    await this.attachPictures(admin, id, after, before);
    await this.audit.record(admin, 'content.updated', id, { type: after.type, status: after.status });
    return this.get(id);
  }

  @Transactional()
  async delete(admin: Actor, id: number): Promise<void> {
    await this.database.lock('content');
    const { slug, type, titleAr } = await this.get(id);
    if (isSitePage(slug)) throw contentErrors.PAGE_IS_BUILT_IN();
    await this.pictures.release('page_picture', [id]);
    await this.database.tx.delete(ContentItem, { id });
    await this.audit.record(admin, 'content.deleted', id, { type, slug, title: titleAr });
  }

  findShowing(url: string): Promise<ContentItem | null> {
    const hasUrl = Like(containing(url));
    return this.database.tx.findOneBy(ContentItem, [{ contentAr: hasUrl }, { content: hasUrl }]);
  }

  private async attachPictures(admin: Actor, id: number, saved: Texts, before?: Texts): Promise<void> {
    const contentAr = this.pictures.localise(saved.contentAr);
    const content = saved.content && this.pictures.localise(saved.content);
    const earlierTexts = before && [before.contentAr, before.content];
    await this.pictures.attach('page_picture', [{ id, texts: [contentAr, content], earlierTexts }], admin);
    if (contentAr !== saved.contentAr || content !== saved.content)
      await this.database.tx.update(ContentItem, { id }, { contentAr, content });
  }

  /** A site has only tens of pages, so they are searched in memory and need no index. */
  private async idsMatching(query: string): Promise<number[]> {
    return (await this.database.tx.find(ContentItem)).flatMap(({ id, slug, titleAr, title, contentAr, content }) =>
      isFoundIn(query, slug, titleAr, title ?? '', contentAr, content ?? '') ? [id] : [],
    );
  }

  private isTaken(slug: string): Promise<boolean> {
    return this.database.tx.existsBy(ContentItem, { slug });
  }

  private async freeSlug(base: string): Promise<string> {
    let slug = base;
    for (let number = 2; await this.isTaken(slug); number++) slug = `${base}-${number}`;
    return slug;
  }
}
