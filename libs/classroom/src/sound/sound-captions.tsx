import type { LessonResponse } from '@mirqat/api-client';
import { FilterSelect, useLocale, useRemembered, UserLines } from '@mirqat/ui-rtl';
import { Box, Stack } from '@mui/material';
import { useEffect, useState, type ReactNode, type RefObject } from 'react';
import { text } from '../player/text';

interface Props {
  audioRef: RefObject<HTMLMediaElement | null>;
  captions: LessonResponse['captions'];
}

const wordsOf = ({ activeCues }: TextTrack): string =>
  Array.from(activeCues ?? [], (cue) => (cue instanceof VTTCue ? cue.getCueAsHTML().textContent : '')).join('\n');

/** Gives the track of this language, and stops the others from being read. */
function readOnly({ textTracks }: HTMLMediaElement, language: string): TextTrack | undefined {
  const tracks = Array.from(textTracks);
  for (const track of tracks) track.mode = track.language === language ? 'hidden' : 'disabled';
  return tracks.find(({ mode }) => mode === 'hidden');
}

/** A browser draws no captions for a sound, so the words of the moment are written under its controls. */
export function SoundCaptions({ audioRef, captions }: Props): ReactNode {
  const { t } = useLocale();
  const [language, choose] = useRemembered('player.captions', ['', ...captions.map((caption) => caption.language)]);
  const [said, setSaid] = useState({ language, words: '' });
  useEffect(() => {
    const track = audioRef.current && readOnly(audioRef.current, language);
    const listening = new AbortController();
    track?.addEventListener('cuechange', () => setSaid({ language, words: wordsOf(track) }), listening);
    return () => listening.abort();
  }, [audioRef, language]);
  const options = captions.map(({ language: value, label }) => ({ value, label }));
  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1.5, mt: 1 }}>
      <FilterSelect
        label={t(text.captions)}
        value={language}
        options={[{ value: '', label: t(text.off) }, ...options]}
        onChange={choose}
      />
      {language && (
        <Box sx={{ flex: '1 1 240px', minHeight: '3.5em', alignContent: 'center' }}>
          <UserLines>{said.language === language ? said.words : ''}</UserLines>
        </Box>
      )}
    </Stack>
  );
}
