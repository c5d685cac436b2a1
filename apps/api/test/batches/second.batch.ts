import { describeBatch } from './batch';

describeBatch(1, 2);
