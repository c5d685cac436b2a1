import { useGetUserCountsQuery } from '@mirqat/api-client';
import { accountFields, ROLES, USER_SORTS, USER_STATUSES, userStatusNames, type Role } from '@mirqat/domain';
import { ExportButtons } from '@mirqat/downloads';
import {
  FilterChips,
  FilterSelect,
  LinkButton,
  ListFilters,
  optionsFrom,
  PageHeading,
  roleNames,
  SearchBox,
  SortSelect,
  StatCard,
  StatGrid,
  useLocale,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Box, Button } from '@mui/material';
import { GraduationCap, Plus, Presentation, ShieldCheck, Upload, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { AddUserDialog } from './add-user-dialog';
import { text } from './text';
import { UsersTable } from './users-table';

const CARDS = [
  ['total', Users],
  ['students', GraduationCap],
  ['teachers', Presentation],
  ['admins', ShieldCheck],
] as const;

function Counts(): ReactNode {
  const { t, format } = useLocale();
  const counts = useGetUserCountsQuery().data;
  return (
    <Box sx={{ mb: 3 }}>
      <StatGrid>
        {CARDS.map(([name, icon]) => (
          <StatCard key={name} icon={icon} label={t(text[name])} value={counts ? format.number(counts[name]) : null} />
        ))}
      </StatGrid>
    </Box>
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const filters = { q: url.text('q'), role: url.choice('role', ROLES), status: url.choice('status', USER_STATUSES) };
  const sort = url.choice('sort', USER_SORTS);
  // In the address, so that other pages can link to adding a teacher.
  const adding = url.choice('add', ROLES);
  const setAdding = (add?: Role): void => url.update({ add, page: url.text('page') }, { replace: true });
  const actions = (
    <>
      <ExportButtons path="/api/admin/users/export" filters={filters} />
      <LinkButton to="/admin/users/import" variant="outlined" startIcon={<Upload size={18} />}>
        {t(text.import)}
      </LinkButton>
      <Button variant="contained" color="secondary" startIcon={<Plus size={18} />} onClick={() => setAdding('student')}>
        {t(text.add)}
      </Button>
    </>
  );
  return (
    <>
      <PageHeading title={t(text.title)} actions={actions} />
      <Counts />
      <ListFilters>
        <SearchBox label={t(text.search)} />
        <FilterChips label={t(accountFields.role.label)} name="role" options={optionsFrom(roleNames, t)} />
        <FilterSelect
          label={t(text.status)}
          value={filters.status ?? ''}
          options={[{ value: '', label: t(text.anyStatus) }, ...optionsFrom(userStatusNames, t)]}
          onChange={(status) => url.update({ status })}
        />
        <SortSelect sorts={USER_SORTS} />
      </ListFilters>
      <UsersTable query={{ ...filters, sort, page: url.page }} />
      {adding && <AddUserDialog role={adding} onClose={() => setAdding()} />}
    </>
  );
}
