import { JobType, unguessableCode } from '../../platform';

export const REMOVE_FILE_BYTES = new JobType<{ storageKey: string }>('remove-file-bytes');

export const newStorageKey = (code = unguessableCode()): string => `${code.slice(0, 2)}/${code}`;
