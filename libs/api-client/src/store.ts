import {
  configureStore,
  isRejectedWithValue,
  type EnhancedStore,
  type Middleware,
  type ThunkDispatch,
  type UnknownAction,
} from '@reduxjs/toolkit';
import { setupListeners } from '@reduxjs/toolkit/query';
import type { ApiFailure, ServerAccess } from './base-api';
import { api } from './api';
import { LOCKS_TAG } from './refresh/enrolments';

export interface StoreState {
  api: ReturnType<typeof api.reducer>;
}

export type StoreDispatch = ThunkDispatch<StoreState, unknown, UnknownAction>;
export type Store = EnhancedStore<StoreState> & { dispatch: StoreDispatch };

/** Refusals that show something to be out of date. It is asked for again, and the app's guards react to the answer. */
const OUTDATED_BY: Partial<Record<string, ('Auth' | 'Settings' | 'SecondFactor' | typeof LOCKS_TAG)[]>> = {
  SIGN_IN_REQUIRED: ['Auth'],
  MAINTENANCE: ['Settings'],
  SECOND_FACTOR_NOT_SET_UP: ['Auth', 'Settings', 'SecondFactor'],
  ITEM_NOT_OPEN_YET: [LOCKS_TAG],
  ITEM_WAITS_FOR_INTAKE: [LOCKS_TAG],
  ITEM_WAITS_FOR_PREVIOUS: [LOCKS_TAG],
};

const noticeChanges: Middleware = (store) => (next) => (action) => {
  const result = next(action);
  const outdated = isRejectedWithValue(action) && OUTDATED_BY[(action.payload as ApiFailure).code];
  if (outdated) store.dispatch(api.util.invalidateTags(outdated));
  return result;
};

export function createStore({ preloadedState, server }: { preloadedState?: StoreState; server?: ServerAccess }): Store {
  const store = configureStore({
    reducer: { api: api.reducer },
    preloadedState,
    middleware: (defaults) =>
      // A mutation's arguments may hold a file.
      defaults({ thunk: { extraArgument: { server } }, serializableCheck: false }).concat(
        api.middleware,
        noticeChanges,
      ),
  });
  // Without them no query knows whether its tab is in view.
  if (!server) setupListeners(store.dispatch);
  return store;
}
