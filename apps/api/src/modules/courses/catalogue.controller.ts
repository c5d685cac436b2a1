import { Controller, Get, Query } from '@nestjs/common';
import { Access, NullableOutput, Returns, ReturnsPage, SearchQuery } from '../../platform';
import { CatalogueService } from './catalogue.service';
import type { CardPage } from './course-cards.service';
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
  listCourses(@Query() query: CatalogueQuery): Promise<CardPage> {
    return this.catalogue.listPublished(query);
  }
}
