import { Controller, Get, Query } from '@nestjs/common';
import { Access, NullableOutput, Returns, ReturnsPage, SearchQuery, type Page } from '../../platform';
import { CatalogueService } from './catalogue.service';
import { CatalogueQuery } from './courses.requests';
import { CategoryResponse, CourseResponse, presentCategory, presentCourse } from './courses.responses';
import { Spelling } from './spelling.service';

class SpellingResponse {
  @NullableOutput(String) suggestion!: string | null;
}

@Controller()
export class CatalogueController {
  constructor(
    private readonly catalogue: CatalogueService,
    private readonly spelling: Spelling,
  ) {}

  @Get('categories')
  @Access('anyone')
  @Returns([CategoryResponse])
  async listCategories(): Promise<CategoryResponse[]> {
    return (await this.catalogue.categories()).map(presentCategory);
  }

  @Get('courses/featured')
  @Access('anyone')
  @Returns([CourseResponse])
  async listFeaturedCourses(): Promise<CourseResponse[]> {
    return (await this.catalogue.featured()).map(presentCourse);
  }

  @Get('courses/spelling')
  @Access('anyone')
  @Returns(SpellingResponse)
  async suggestSpelling(@Query() { q = '' }: SearchQuery): Promise<SpellingResponse> {
    return { suggestion: await this.spelling.suggest(q) };
  }

  @Get('courses')
  @Access('anyone')
  @ReturnsPage(CourseResponse)
  async listCourses(@Query() query: CatalogueQuery): Promise<Page<CourseResponse>> {
    return (await this.catalogue.listPublished(query)).map(presentCourse);
  }
}
