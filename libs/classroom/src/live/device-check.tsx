import { FilterSelect, useLocale } from '@mirqat/ui-rtl';
import { Box, Stack, Typography } from '@mui/material';
import { VideoOff } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { MicrophoneLevel } from '../sound/microphone-level';
import { DeviceFaultNotice, DeviceToggle } from './device-controls';
import type { Devices } from './engine/devices';
import { useStore } from './engine/store';
import { deviceText as text } from './text';
import { Picture, SCREEN } from './track-views';

interface ChoiceProps {
  devices: Devices;
  device: 'microphone' | 'camera';
  track: MediaStreamTrack;
}

/** A browser names the devices only once one of their kind is on. */
function DeviceChoice({ devices, device, track }: ChoiceProps): ReactNode {
  const { t } = useLocale();
  const [found, setFound] = useState<MediaDeviceInfo[]>([]);
  useEffect(() => void navigator.mediaDevices.enumerateDevices().then(setFound), [track]);
  const options = found
    .filter(({ kind }) => kind === `${track.kind}input`)
    .map(({ deviceId: value, label }) => ({ value, label }));
  if (options.length < 2) return null;
  return (
    <FilterSelect
      label={t(text[`${device}Choice`])}
      value={track.getSettings().deviceId ?? ''}
      options={options}
      onChange={(id) => void devices.turnOn(device, id)}
    />
  );
}

export function DeviceCheck({ devices }: { devices: Devices }): ReactNode {
  const { t } = useLocale();
  const { camera, microphone } = useStore(devices);
  return (
    <Stack spacing={2}>
      <Box sx={SCREEN}>
        <VideoOff size={32} />
        <Typography>{t(text.tryDevices)}</Typography>
        {camera && <Picture track={camera} label={t(text.preview)} isMirrored />}
      </Box>
      <Stack direction="row" sx={{ gap: 1, justifyContent: 'center' }}>
        <DeviceToggle devices={devices} device="microphone" />
        <DeviceToggle devices={devices} device="camera" />
      </Stack>
      <DeviceFaultNotice devices={devices} />
      {microphone && (
        <div>
          <Typography variant="body2" color="textSecondary" gutterBottom>
            {t(text.speakToTest)}
          </Typography>
          <MicrophoneLevel track={microphone} label={t(text.level)} />
        </div>
      )}
      <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap', '&:empty': { display: 'none' } }}>
        {microphone && <DeviceChoice devices={devices} device="microphone" track={microphone} />}
        {camera && <DeviceChoice devices={devices} device="camera" track={camera} />}
      </Stack>
    </Stack>
  );
}
