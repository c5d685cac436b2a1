import { useLocale, words } from '@mirqat/ui-rtl';
import { Alert, AlertTitle, Button, type ButtonProps } from '@mui/material';
import { Mic, MicOff, ScreenShare, ScreenShareOff, Video, VideoOff, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeviceName, Devices } from './engine/devices';
import { useStore } from './engine/store';
import { deviceText as text } from './text';

const ICONS: Record<DeviceName, [on: LucideIcon, off: LucideIcon]> = {
  microphone: [Mic, MicOff],
  camera: [Video, VideoOff],
  screen: [ScreenShare, ScreenShareOff],
};

type ToggleProps = { isOn: boolean; icon: LucideIcon } & Pick<ButtonProps, 'children' | 'disabled' | 'onClick'>;

/** An icon above its name, so that four fit across a phone. */
export function RoomToggle({ isOn, icon: Icon, children, ...button }: ToggleProps): ReactNode {
  return (
    <Button
      aria-pressed={isOn}
      variant={isOn ? 'contained' : 'outlined'}
      sx={{
        flex: { xs: '1 1 auto', md: '0 0 116px' },
        flexDirection: 'column',
        gap: 0.25,
        minWidth: 0,
        px: 0.5,
        py: { xs: 0.5, md: 1 },
        fontSize: { xs: 12, md: 13 },
      }}
      {...button}
    >
      <Icon size={20} />
      {children}
    </Button>
  );
}

interface DeviceToggleProps {
  devices: Devices;
  device: DeviceName;
  disabled?: boolean;
}

export function DeviceToggle({ devices, device, disabled }: DeviceToggleProps): ReactNode {
  const { t } = useLocale();
  const isOn = useStore(devices)[device] !== null;
  return (
    <RoomToggle
      isOn={isOn}
      icon={ICONS[device][isOn ? 0 : 1]}
      disabled={disabled}
      onClick={() => (isOn ? devices.turnOff(device) : void devices.turnOn(device))}
    >
      {t(text[device])}
    </RoomToggle>
  );
}

/** Stays until it is closed: it tells people what to change in their browser, which takes longer than a toast lasts. */
export function DeviceFaultNotice({ devices }: { devices: Devices }): ReactNode {
  const { t } = useLocale();
  const { fault } = useStore(devices);
  if (!fault) return null;
  const { device, cause } = fault;
  return (
    <Alert severity="error" closeText={t(words.close)} onClose={() => devices.forgetFault()}>
      <AlertTitle>{t(text[`${device}Failed`])}</AlertTitle>
      {`${t(device === 'screen' && cause === 'denied' ? text.screenDenied : text[cause])} ${t(text.canStillWatch)}`}
    </Alert>
  );
}
