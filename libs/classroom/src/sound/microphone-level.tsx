import { LinearProgress } from '@mui/material';
import { useEffect, useState, type ReactNode } from 'react';

const LEVEL_MS = 100;

export function MicrophoneLevel({ track, label }: { track: MediaStreamTrack; label: string }): ReactNode {
  const [level, setLevel] = useState(0);
  useEffect(() => {
    const audio = new AudioContext();
    const analyser = audio.createAnalyser();
    audio.createMediaStreamSource(new MediaStream([track])).connect(analyser);
    const samples = new Float32Array(analyser.fftSize);
    const timer = setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      setLevel(Math.min(Math.round(Math.sqrt(Math.max(0, ...samples)) * 100), 100));
    }, LEVEL_MS);
    return () => {
      clearInterval(timer);
      void audio.close();
    };
  }, [track]);
  return <LinearProgress variant="determinate" value={level} aria-label={label} />;
}
