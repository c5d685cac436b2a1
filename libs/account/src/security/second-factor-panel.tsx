import {
  useBeginSecondFactorMutation,
  useGetSecondFactorQuery,
  useRemoveSecondFactorMutation,
  useRenewRecoveryCodesMutation,
  type PairingResponse,
} from '@mirqat/api-client';
import { useIsSecondFactorCompulsory } from '@mirqat/app-shell';
import { Panel, QueryView, RowsSkeleton, StatusChip, useLocale, useToasts } from '@mirqat/ui-rtl';
import { Button, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { PairingDialog } from './pairing-dialog';
import { ProveIdentityDialog } from './prove-identity-dialog';
import { RecoveryCodesDialog } from './recovery-codes-dialog';
import { text } from './text';

type Step =
  | { name: 'begin' | 'renew' | 'remove' }
  | { name: 'pair'; pairing: PairingResponse }
  | { name: 'codes'; codes: string[] };

function StepDialog({ step, goTo }: { step: Step; goTo: (step: Step | null) => void }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [[begin], [renew], [remove]] = [
    useBeginSecondFactorMutation(),
    useRenewRecoveryCodesMutation(),
    useRemoveSecondFactorMutation(),
  ];
  const close = (): void => goTo(null);
  const showCodes = (codes: string[]): void => goTo({ name: 'codes', codes });

  switch (step.name) {
    case 'begin':
      return (
        <ProveIdentityDialog
          title={t(text.title)}
          consequence={t(text.proveFirst)}
          submitLabel={t(text.next)}
          onClose={close}
          onProved={async (proveIdentityRequest) =>
            goTo({ name: 'pair', pairing: await begin({ proveIdentityRequest }).unwrap() })
          }
        />
      );
    case 'pair':
      return <PairingDialog pairing={step.pairing} onPaired={showCodes} onClose={close} />;
    case 'codes':
      return <RecoveryCodesDialog codes={step.codes} onClose={close} />;
    case 'renew':
      return (
        <ProveIdentityDialog
          title={t(text.renew)}
          consequence={t(text.renewConsequence)}
          submitLabel={t(text.next)}
          onClose={close}
          onProved={async (proveIdentityRequest) =>
            showCodes((await renew({ proveIdentityRequest }).unwrap()).recoveryCodes)
          }
        />
      );
    case 'remove':
      return (
        <ProveIdentityDialog
          isDestructive
          title={t(text.switchOff)}
          consequence={t(text.offConsequence)}
          submitLabel={t(text.confirm)}
          onClose={close}
          onProved={async (proveIdentityRequest) => {
            await remove({ proveIdentityRequest }).unwrap();
            toasts.success(t(text.switchedOff));
            close();
          }}
        />
      );
  }
}

export function SecondFactorPanel(): ReactNode {
  const { t } = useLocale();
  const query = useGetSecondFactorQuery();
  const isCompulsory = useIsSecondFactorCompulsory();
  const [step, setStep] = useState<Step | null>(null);
  const status = query.data && (
    <StatusChip tone={query.data.isOn ? 'success' : 'neutral'}>{t(query.data.isOn ? text.on : text.off)}</StatusChip>
  );
  return (
    <Panel title={t(text.title)} action={status}>
      <QueryView query={query} skeleton={<RowsSkeleton rows={1} />}>
        {({ isOn, recoveryCodesLeft }) => (
          <>
            <Typography color="textSecondary">
              {isOn ? t(text.codesLeft, { number: recoveryCodesLeft }) : t(text.pitch)}
            </Typography>
            <Stack direction="row" sx={{ mt: 2, flexWrap: 'wrap', gap: 1 }}>
              <Button variant="outlined" onClick={() => setStep({ name: isOn ? 'renew' : 'begin' })}>
                {t(isOn ? text.renew : text.switchOn)}
              </Button>
              {isOn && !isCompulsory && (
                <Button color="error" onClick={() => setStep({ name: 'remove' })}>
                  {t(text.switchOff)}
                </Button>
              )}
            </Stack>
          </>
        )}
      </QueryView>
      {step && <StepDialog step={step} goTo={setStep} />}
    </Panel>
  );
}
