import { definePhrases } from '@mirqat/domain';
import { Button } from '@mui/material';
import { useEffect, useState, type ReactNode } from 'react';
import { useLocale } from '../locale/locale';
import { words } from '../locale/vocabulary';
import { recover, type Obstacle } from './missing-code';

const text = definePhrases('recovery', {
  workAtRisk: {
    ar: 'يلزم إعادة تحميل الصفحة، ولديك عمل لم يكتمل سيقطعه ذلك: نص لم يُحفظ، أو ملف يُرفع، أو جلسة مباشرة. أكمله أولاً.',
    en: 'The page must be reloaded, which would cut off unfinished work: unsaved text, an upload or a live class. Finish it first.',
  },
  outdated: {
    ar: 'ربما حُدِّث الموقع بعد أن فتحت هذه الصفحة. أعد تحميلها للمتابعة.',
    en: 'The site may have been updated since you opened this page. Reload it to go on.',
  },
  stillMissing: {
    ar: 'بعض ملفات الموقع غير متاح الآن، وقد يكون قيد التحديث. أعد المحاولة بعد قليل.',
    en: 'Some of the site’s files are unavailable, perhaps during an update. Try again shortly.',
  },
  reload: { ar: 'إعادة تحميل الصفحة', en: 'Reload the page' },
  reloadAnyway: { ar: 'أعد التحميل على أي حال', en: 'Reload anyway' },
});

const WORDING = {
  offline: [words.checkConnection, words.retry],
  workAtRisk: [text.workAtRisk, text.reloadAnyway],
  outdated: [text.outdated, text.reload],
  stillMissing: [text.stillMissing, words.retry],
} as const;

export interface Recovery {
  title: string;
  explanation: string;
  button: ReactNode;
}

/** For a view that stands in for code that did not arrive. Null while the page may still reload by itself. */
export function useRecovery(reloadsByItself = true): Recovery | null {
  const { t } = useLocale();
  const [obstacle, setObstacle] = useState<Obstacle | null>(null);
  const [isTrying, setIsTrying] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const attempt = (): void =>
      void recover({ reload: reloadsByItself ? 'once' : 'never', signal: listening.signal }).then(setObstacle);
    attempt();
    addEventListener('online', attempt, listening);
    return () => listening.abort();
  }, [reloadsByItself]);

  if (!obstacle) return null;
  const isRisky = obstacle === 'workAtRisk';
  const [explanation, label] = WORDING[obstacle];

  async function retry(): Promise<void> {
    setIsTrying(true);
    const next = await recover({ reload: isRisky ? 'confirmed' : 'asked' });
    if (next) setObstacle(next);
    setIsTrying(!next);
  }

  const button = (
    <Button
      variant={isRisky ? 'outlined' : 'contained'}
      color={isRisky ? 'error' : 'primary'}
      loading={isTrying}
      onClick={() => void retry()}
    >
      {t(label)}
    </Button>
  );
  return { title: t(words.notLoaded), explanation: t(explanation), button };
}
