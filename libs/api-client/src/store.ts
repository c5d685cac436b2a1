import {
  configureStore,
  isRejectedWithValue,
  type EnhancedStore,
  type Middleware,
  type ThunkDispatch,
  type UnknownAction,
} from '@reduxjs/toolkit';
import type { ApiFailure, ServerAccess } from './base-api';
import { api } from './refresh-rules';

export interface StoreState {
  api: ReturnType<typeof api.reducer>;
}

export type StoreDispatch = ThunkDispatch<StoreState, unknown, UnknownAction>;
export type Store = EnhancedStore<StoreState> & { dispatch: StoreDispatch };

/** When any call finds the sign-in gone, the current user is asked for again, and private pages react to that. */
const noticeSignOut: Middleware = (store) => (next) => (action) => {
  const result = next(action);
  if (isRejectedWithValue(action) && (action.payload as ApiFailure).code === 'SIGN_IN_REQUIRED') {
    store.dispatch(api.util.invalidateTags(['Auth']));
  }
  return result;
};

export function createStore({ preloadedState, server }: { preloadedState?: StoreState; server?: ServerAccess }): Store {
  return configureStore({
    reducer: { api: api.reducer },
    preloadedState,
    middleware: (defaults) =>
      // A mutation's arguments may hold a file.
      defaults({ thunk: { extraArgument: { server } }, serializableCheck: false }).concat(
        api.middleware,
        noticeSignOut,
      ),
  });
}
