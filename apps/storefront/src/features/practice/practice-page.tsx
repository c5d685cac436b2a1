import { useIdParam, useUrlState } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { Round } from './round';
import { RoundStarter } from './round-starter';
import { SkillReport } from './skill-report';

export function Component(): ReactNode {
  const [courseId, url] = [useIdParam(), useUrlState()];
  const [roundId, skill] = [url.integer('round'), url.text('skill')];
  if (roundId) return <Round key={roundId} id={roundId} courseId={courseId} />;
  if (skill ?? url.text('review')) return <RoundStarter key={skill} courseId={courseId} skill={skill} />;
  return <SkillReport courseId={courseId} />;
}
