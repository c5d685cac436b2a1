import { StartupError } from '@mirqat/server-runtime';
import { Config, describeFault, SECOND_MS } from '../../platform';
import { withinTime } from '../../platform/operations/within-time';
import { checkDatabase, checkDataFolder, checkRedis, checkStore } from './data-checks';
import { failed, type Finding } from './finding';
import { checkNelc } from './nelc-check';
import { checkPayments } from './payment-check';
import { checkAddresses, checkFfmpeg, checkJanus, checkMail, checkPandoc, checkSms } from './service-checks';
import { checkZatca } from './zatca-check';

const TIME_LIMIT_MS = 20 * SECOND_MS;

const CHECKS: Record<string, (config: Config) => Finding | Promise<Finding>> = {
  Addresses: checkAddresses,
  'Data folder': checkDataFolder,
  Database: checkDatabase,
  Redis: checkRedis,
  'File store': checkStore,
  Payments: checkPayments,
  ZATCA: checkZatca,
  'E-mail': checkMail,
  SMS: checkSms,
  NELC: checkNelc,
  Video: checkFfmpeg,
  'Word files': checkPandoc,
  'Live classes': checkJanus,
};

/** Tries every configured service at once. It migrates nothing, sends nothing and charges nothing. */
export function examineServices(config: Config): Promise<(Finding & { name: string })[]> {
  const findings = Object.entries(CHECKS).map(async ([name, check]) => {
    const finding = await withinTime(Promise.resolve(check(config)), TIME_LIMIT_MS).catch((error: unknown) =>
      failed(describeFault(error).replace(/\s+/g, ' ')),
    );
    return { name, ...finding };
  });
  return Promise.all(findings);
}

export async function doctor(): Promise<void> {
  const findings = await examineServices(new Config(process.env));
  for (const { state, name, detail } of findings) console.log(`${state.padEnd(5)} ${name.padEnd(13)} ${detail}`);
  const failures = findings.filter(({ state }) => state === 'FAIL').map(({ name }) => name);
  if (failures.length > 0) throw new StartupError(`These checks failed: ${failures.join(', ')}.`);
}
