import { foldText } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { Not } from 'typeorm';
import {
  DatabaseService,
  defineErrors,
  givenFields,
  orZero,
  revisionOf,
  Transactional,
  unguessableCode,
  type Actor,
} from '../../../platform';
import { AuditService } from '../../audit';
import { Category } from '../category.entity';
import { Course } from '../course.entity';
import type { CreateCategoryRequest, UpdateCategoryRequest } from './admin-catalogue.requests';
import type { ManagedCategoryResponse } from './admin-catalogue.responses';

const nameTaken = { status: 409, ar: 'توجد فئة أخرى بهذا الاسم', en: 'Another category has this name' };

const errors = defineErrors({
  NO_SUCH_CATEGORY: { status: 404, ar: 'الفئة غير موجودة', en: 'The category was not found' },
  CATEGORY_NAME_TAKEN: { ...nameTaken, field: 'name' },
  CATEGORY_ARABIC_NAME_TAKEN: { ...nameTaken, field: 'nameAr' },
  CATEGORY_IN_USE: {
    status: 409,
    ar: 'لا يمكن حذف فئة فيها دورات. انقل دوراتها إلى فئة أخرى أولاً.',
    en: 'A category that has courses cannot be deleted. Move them to another first.',
  },
});

@Injectable()
export class CategoriesService {
  constructor(
    private readonly database: DatabaseService,
    private readonly audit: AuditService,
  ) {}

  async list(): Promise<ManagedCategoryResponse[]> {
    const categories = await this.database.kysely
      .selectFrom('categories')
      .leftJoin('courseCounts', (join) => join.onRef('categoryId', '=', 'categories.id').on('status', '<>', 'archived'))
      .selectAll('categories')
      .select(({ fn }) => orZero(fn.sum<number>('count')).as('courseCount'))
      .groupBy('categories.id')
      .orderBy('categories.id')
      .execute();
    return categories.map((category) => ({ ...category, revision: revisionOf([category.nameAr, category.name]) }));
  }

  async get(id: number): Promise<ManagedCategoryResponse> {
    const category = (await this.list()).find((listed) => listed.id === id);
    if (!category) throw errors.NO_SUCH_CATEGORY();
    return category;
  }

  @Transactional()
  async create(admin: Actor, { name, nameAr }: CreateCategoryRequest): Promise<Category> {
    const others = await this.assertNamesFree({ name, nameAr });
    const words = name
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-');
    const slug = words && !others.some((other) => other.slug === words) ? words : unguessableCode();
    const category = await this.database.tx.save(this.database.tx.create(Category, { slug, name, nameAr }));
    await this.audit.record(admin, 'category.created', category.id, { title: nameAr });
    return category;
  }

  @Transactional()
  async update(admin: Actor, id: number, changes: UpdateCategoryRequest): Promise<Category> {
    const category = Object.assign(await this.lock(id), givenFields(changes));
    await this.assertNamesFree(category, id);
    await this.database.tx.save(category);
    await this.audit.record(admin, 'category.updated', id, { title: category.nameAr });
    return category;
  }

  /** Archived courses do not keep a category alive: they are left with none. */
  @Transactional()
  async remove(admin: Actor, id: number): Promise<void> {
    const { nameAr } = await this.lock(id);
    if (await this.database.tx.existsBy(Course, { categoryId: id, status: Not('archived' as const) }))
      throw errors.CATEGORY_IN_USE();
    await this.database.tx.update(Course, { categoryId: id }, { categoryId: null });
    await this.database.tx.delete(Category, { id });
    await this.audit.record(admin, 'category.deleted', id, { title: nameAr });
  }

  private async lock(id: number): Promise<Category> {
    const category = await this.database.tx.findOne(Category, { where: { id }, lock: { mode: 'pessimistic_write' } });
    if (!category) throw errors.NO_SUCH_CATEGORY();
    return category;
  }

  /** No unique key can compare folded names, so changes take turns under a lock. Returns the other categories. */
  private async assertNamesFree({ name, nameAr }: CreateCategoryRequest, ownId?: number): Promise<Category[]> {
    await this.database.lock('category-names');
    const others = (await this.database.tx.find(Category)).filter(({ id }) => id !== ownId);
    if (others.some((other) => foldText(other.nameAr) === foldText(nameAr))) throw errors.CATEGORY_ARABIC_NAME_TAKEN();
    if (others.some((other) => foldText(other.name) === foldText(name))) throw errors.CATEGORY_NAME_TAKEN();
    return others;
  }
}
