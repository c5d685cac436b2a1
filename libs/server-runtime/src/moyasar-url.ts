import { readEnvironment, variable, type Environment } from './environment';

/** The API calls it, and the storefront's host lets a browser call it. Only tests set another. */
export function readMoyasarUrl(environment: Environment): string {
  return readEnvironment({ MOYASAR_API_URL: variable.address.default('https://api.moyasar.com') }, environment)
    .MOYASAR_API_URL;
}
