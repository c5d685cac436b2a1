import { ForwardMigration } from '../platform/database/forward-migration';

export class KeptAnswers1798600000001 extends ForwardMigration {
  readonly sql = `
    CREATE TABLE kept_answers (
      user_id integer NOT NULL,
      key_hash text NOT NULL,
      request_hash text NOT NULL,
      body text,
      created_at timestamptz NOT NULL,
      CONSTRAINT kept_answers_pkey PRIMARY KEY (user_id, key_hash),
      CONSTRAINT kept_answers_user_id_fkey FOREIGN KEY (user_id) REFERENCES users (id)
    );
    CREATE INDEX kept_answers_created_at_idx ON kept_answers (created_at);
  `;
}
