import { api, useListCategoriesQuery, useSuggestSpellingQuery, type ListCoursesApiArg } from '@mirqat/api-client';
import type { ServerPage } from '@mirqat/app-shell';
import {
  CATALOGUE_SORTS,
  COURSE_LEVELS,
  courseFields,
  isolate,
  PRICE_BAND_NAMES,
  PRICE_BANDS,
  type Phrase,
} from '@mirqat/domain';
import {
  EmptyState,
  FilterChips,
  FilterSelect,
  levelNames,
  LinkButton,
  optionsFrom,
  PageHeading,
  readUrlState,
  SearchBox,
  useLocale,
  useUrlState,
  type Option,
  type UrlState,
} from '@mirqat/ui-rtl';
import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { CourseResults, firstPageOf } from './course-results';
import { hasLooseMatch, SearchNote } from './search-note';
import { catalogueText as text } from './text';

function filtersIn(url: Omit<UrlState, 'update'>): ListCoursesApiArg {
  return {
    q: url.text('q')?.slice(0, 200),
    categoryId: url.integer('categoryId'),
    level: url.choice('level', COURSE_LEVELS),
    price: url.choice('price', PRICE_BAND_NAMES),
    sort: url.choice('sort', CATALOGUE_SORTS),
  };
}

export const handle: ServerPage = {
  async preload({ dispatch, url, t, pick }) {
    const filters = filtersIn(readUrlState(url.searchParams));
    const [courses, categories] = await Promise.all([
      dispatch(api.endpoints.listCourses.initiate(firstPageOf(filters))),
      dispatch(api.endpoints.listCategories.initiate()).unwrap(),
    ]);
    if (hasLooseMatch(filters.q, courses.data?.items)) await dispatch(api.endpoints.suggestSpelling.initiate(filters));
    const category = categories.find(({ id }) => id === filters.categoryId);
    return {
      title: category ? t(text.ofCategory, { category: pick(category.nameAr, category.name) }) : t(text.title),
      description: t(text.intro),
      image: courses.data?.items[0]?.thumbnailUrl,
      canonicalPath: category ? `/courses?categoryId=${category.id}` : '/courses',
    };
  },
};

function NothingFound({ filters: { q, categoryId, level, price } }: { filters: ListCoursesApiArg }): ReactNode {
  const { t } = useLocale();
  const suggestion = useSuggestSpellingQuery({ q }, { skip: !q }).currentData?.suggestion;
  if (!(q ?? categoryId ?? level ?? price)) {
    const teach = (
      <LinkButton to="/teacher-application" variant="outlined">
        {t(text.teach)}
      </LinkButton>
    );
    return <EmptyState title={t(text.empty)} description={t(text.noneYet)} action={teach} />;
  }
  const actions = (
    <>
      {suggestion && (
        <LinkButton to={`/courses?q=${encodeURIComponent(suggestion)}`} variant="contained">
          {t(text.didYouMean, { words: isolate(suggestion) })}
        </LinkButton>
      )}
      <LinkButton to="/courses" variant="outlined">
        {t(text.clear)}
      </LinkButton>
    </>
  );
  return <EmptyState title={t(text.empty)} description={t(text.emptyHint)} action={actions} />;
}

function Filters({ filters }: { filters: ListCoursesApiArg }): ReactNode {
  const { t, pick, format } = useLocale();
  const url = useUrlState();
  const { data = [] } = useListCategoriesQuery();
  const categories = data.map(({ id, nameAr, name }) => ({ value: String(id), label: pick(nameAr, name) }));
  const bounds = { low: format.money(PRICE_BANDS.low), high: format.money(PRICE_BANDS.medium) };
  const prices = PRICE_BAND_NAMES.map((value) => ({ value, label: t(text[value], bounds) }));
  const sorts = CATALOGUE_SORTS.map((value) => ({ value, label: t(text[value]) }));
  const select = (name: keyof ListCoursesApiArg, label: Phrase, none: Phrase | null, options: Option[]): ReactNode => (
    <FilterSelect
      label={t(label)}
      options={none ? [{ value: '', label: t(none) }, ...options] : options}
      value={String(filters[name] ?? (none ? '' : options[0]?.value))}
      onChange={(value) => url.update({ [name]: value })}
    />
  );
  return (
    <>
      <Stack role="search" direction="row" sx={{ flexWrap: 'wrap', gap: 1.5 }}>
        <SearchBox label={t(text.search)} />
        {select('categoryId', courseFields.categoryId.label, text.allCategories, categories)}
        {select('level', courseFields.level.label, text.allLevels, optionsFrom(levelNames, t))}
        {select('price', courseFields.price.label, text.allPrices, prices)}
        {select('sort', text.sort, filters.q ? text.bestMatch : null, sorts)}
      </Stack>
      <FilterChips label={t(text.categories)} name="categoryId" options={categories} />
    </>
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  const filters = filtersIn(useUrlState());
  return (
    <>
      <PageHeading title={t(text.title)} subtitle={t(text.intro)} />
      <Stack spacing={2}>
        <Filters filters={filters} />
        <SearchNote filters={filters} />
        <CourseResults filters={filters} empty={<NothingFound filters={filters} />} />
      </Stack>
    </>
  );
}
