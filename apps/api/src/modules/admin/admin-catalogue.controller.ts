import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { Access, Caller, IdParam, Returns, ReturnsCreated, ReturnsNothing, type Actor } from '../../platform';
import {
  Categories,
  CategoryResponse,
  CreateCategoryRequest,
  FeatureCoursesRequest,
  Featured,
  FeaturedResponse,
  FeatureTeachersRequest,
  ManagedCategoryResponse,
  presentCategory,
  UpdateCategoryRequest,
} from '../courses';

@Controller('admin')
export class AdminCatalogueController {
  constructor(
    private readonly categories: Categories,
    private readonly featured: Featured,
  ) {}

  @Get('categories')
  @Access('admin')
  @Returns([ManagedCategoryResponse])
  listManagedCategories(): Promise<ManagedCategoryResponse[]> {
    return this.categories.list();
  }

  @Post('categories')
  @Access('admin')
  @ReturnsCreated(CategoryResponse)
  async createCategory(@Caller() admin: Actor, @Body() body: CreateCategoryRequest): Promise<CategoryResponse> {
    return presentCategory(await this.categories.create(admin, body));
  }

  @Put('categories/:id')
  @Access('admin')
  @Returns(CategoryResponse)
  async updateCategory(
    @Caller() admin: Actor,
    @IdParam() id: number,
    @Body() body: UpdateCategoryRequest,
  ): Promise<CategoryResponse> {
    return presentCategory(await this.categories.update(admin, id, body));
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
  featureCourses(@Caller() admin: Actor, @Body() { ids }: FeatureCoursesRequest): Promise<FeaturedResponse> {
    return this.featured.chooseCourses(admin, ids);
  }

  @Put('featured/teachers')
  @Access('admin')
  @Returns(FeaturedResponse)
  featureTeachers(@Caller() admin: Actor, @Body() { ids }: FeatureTeachersRequest): Promise<FeaturedResponse> {
    return this.featured.chooseTeachers(admin, ids);
  }
}
