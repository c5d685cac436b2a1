import { Injectable } from '@nestjs/common';
import {
  Clock,
  Database,
  defineErrors,
  givenFields,
  paginate,
  Transactional,
  type Actor,
  type Page,
  type PageQuery,
} from '../../platform';
import { AuditService } from '../audit';
import { ContentItem } from './content-item.entity';
import { UpdateContentRequest } from './content.requests';

const errors = defineErrors({
  CONTENT_NOT_FOUND: { status: 404, ar: 'الصفحة غير موجودة', en: 'The page was not found' },
});

@Injectable()
export class ContentService {
  constructor(
    private readonly database: Database,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  async getPublished(slug: string): Promise<ContentItem> {
    const item =
      /^[a-z-]+$/.test(slug) && (await this.database.tx.findOneBy(ContentItem, { slug, status: 'published' }));
    if (!item) throw errors.CONTENT_NOT_FOUND();
    return item;
  }

  list(query: PageQuery): Promise<Page<ContentItem>> {
    return paginate(this.database.tx.createQueryBuilder(ContentItem, 'item').orderBy('item.id', 'DESC'), query);
  }

  @Transactional()
  async update(admin: Actor, id: number, changes: UpdateContentRequest): Promise<ContentItem> {
    const { affected } = await this.database.tx.update(
      ContentItem,
      { id },
      { ...givenFields(changes), updatedAt: this.clock.now() },
    );
    if (!affected) throw errors.CONTENT_NOT_FOUND();
    await this.audit.record(admin, 'content.updated', id);
    return this.database.tx.findOneByOrFail(ContentItem, { id });
  }
}
