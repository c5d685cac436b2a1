import { idRule, Problem } from '@mirqat/domain';
import { useParams } from 'react-router-dom';

/** What is not an id becomes 0, which the API answers with 404 like any other missing record. */
export function idFrom(param: string | undefined): number {
  const id = idRule.parse(param);
  return id instanceof Problem ? 0 : id;
}

export function useIdParam(name = 'id'): number {
  return idFrom(useParams()[name]);
}
