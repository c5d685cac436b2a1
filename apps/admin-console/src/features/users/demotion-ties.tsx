import { TieList } from '@mirqat/account';
import { useListUserTiesQuery, type ManagedUserResponse } from '@mirqat/api-client';
import type { ReactNode } from 'react';
import { useWatch, type Control, type Path } from 'react-hook-form';

interface Props<Values extends { role: string }> {
  user: ManagedUserResponse;
  control: Control<Values>;
}

/** Says what stands in the way as soon as a teacher's form names another role. */
export function DemotionTies<Values extends { role: string }>({ user, control }: Props<Values>): ReactNode {
  const role: unknown = useWatch({ control, name: 'role' as Path<Values> });
  const isDemotion = user.role === 'teacher' && role !== 'teacher';
  const { data: ties = [] } = useListUserTiesQuery({ id: user.id, departure: 'demotion' }, { skip: !isDemotion });
  return isDemotion && <TieList ties={ties} departure="demotion" />;
}
