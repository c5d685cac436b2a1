import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import {
  Access,
  Caller,
  EditsService,
  IdParam,
  Returns,
  ReturnsCreated,
  ReturnsNothing,
  type Actor,
} from '../../../platform';
import {
  CreateCategoryRequest,
  FeatureCoursesRequest,
  FeatureTeachersRequest,
  UpdateCategoryRequest,
} from './admin-catalogue.requests';
import { FeaturedResponse, ManagedCategoryResponse } from './admin-catalogue.responses';
import { CategoriesService } from './categories.service';
import { FeaturedService } from './featured.service';

@Controller('admin')
export class AdminCatalogueController {
  constructor(
    private readonly categories: CategoriesService,
    private readonly featured: FeaturedService,
    private readonly edits: EditsService,
  ) {}

  @Get('categories')
  @Access('admin')
  @Returns([ManagedCategoryResponse])
  listManagedCategories(): Promise<ManagedCategoryResponse[]> {
    return this.categories.list();
  }

  @Post('categories')
  @Access('admin')
  @ReturnsCreated(ManagedCategoryResponse)
  async createCategory(@Caller() admin: Actor, @Body() body: CreateCategoryRequest): Promise<ManagedCategoryResponse> {
    return this.categories.get((await this.categories.create(admin, body)).id);
  }

  @Put('categories/:id')
  @Access('admin')
  @Returns(ManagedCategoryResponse)
  updateCategory(
    @Caller() admin: Actor,
    @IdParam() id: number,
    @Body() body: UpdateCategoryRequest,
  ): Promise<ManagedCategoryResponse> {
    return this.edits.save(body, {
      record: `category:${id}`,
      read: () => this.categories.get(id),
      write: (changes) => this.categories.update(admin, id, changes),
    });
  }

  @Delete('categories/:id')
  @Access('admin')
  @ReturnsNothing()
  deleteCategory(@Caller() admin: Actor, @IdParam() id: number): Promise<void> {
    return this.categories.remove(admin, id);
  }

  @Get('featured')
  @Access('admin')
  @Returns(FeaturedResponse)
  getFeatured(): Promise<FeaturedResponse> {
    return this.featured.get();
  }

  @Put('featured/courses')
  @Access('admin')
  @Returns(FeaturedResponse)
  featureCourses(@Caller() admin: Actor, @Body() body: FeatureCoursesRequest): Promise<FeaturedResponse> {
    return this.edits.save(body, {
      record: 'featured',
      read: () => this.featured.get(),
      write: ({ ids }) => this.featured.chooseCourses(admin, ids),
    });
  }

  @Put('featured/teachers')
  @Access('admin')
  @Returns(FeaturedResponse)
  featureTeachers(@Caller() admin: Actor, @Body() body: FeatureTeachersRequest): Promise<FeaturedResponse> {
    return this.edits.save(body, {
      record: 'featured',
      read: () => this.featured.get(),
      write: ({ ids }) => this.featured.chooseTeachers(admin, ids),
    });
  }
}
