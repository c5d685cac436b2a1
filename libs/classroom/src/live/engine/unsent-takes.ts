import { Store } from './store';

const askFirst = (event: Event): void => event.preventDefault();

/** Recordings that the server does not have whole. They outlive the room, and closing the tab would lose their rest. */
class UnsentTakes extends Store<{ count: number }> {
  add(change: 1 | -1): void {
    this.set({ count: this.state.count + change });
    if (this.state.count > 0) addEventListener('beforeunload', askFirst);
    else removeEventListener('beforeunload', askFirst);
  }
}

export const unsentTakes = new UnsentTakes({ count: 0 });
