import { Controller, Get, Query } from '@nestjs/common';
import { Access, Returns, ReturnsPage, type Page } from '../../platform';
import { CatalogueService } from './catalogue.service';
import { CatalogueQuery } from './courses.requests';
import { CategoryResponse, CourseResponse, presentCategory, presentCourse } from './courses.responses';

@Controller()
export class CatalogueController {
  constructor(private readonly catalogue: CatalogueService) {}

  @Get('categories')
  @Access('anyone')
  @Returns([CategoryResponse])
  async listCategories(): Promise<CategoryResponse[]> {
    return (await this.catalogue.categories()).map(presentCategory);
  }

  @Get('courses')
  @Access('anyone')
  @ReturnsPage(CourseResponse)
  async listCourses(@Query() query: CatalogueQuery): Promise<Page<CourseResponse>> {
    return (await this.catalogue.listPublished(query)).map(presentCourse);
  }
}
