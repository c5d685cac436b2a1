name: mirqat

x-site: &site
  PROXY_SECRET: ${PROXY_SECRET:?set it in .env}
  STOREFRONT_URL: ${STOREFRONT_URL:?set it in .env}
  TEACHER_URL: ${TEACHER_URL:?set it in .env}
  CONSOLE_URL: ${CONSOLE_URL:?set it in .env}

x-build: &build
  context: .
  dockerfile: tools/docker/Dockerfile

x-app: &app
  restart: unless-stopped
  environment:
    <<: *site
    API_URL: http://api:4203
    TRUSTED_PROXIES: ${TRUSTED_PROXIES:-0}
  depends_on:
    api: { condition: service_healthy }

services:
  postgres:
    image: postgres:15-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: mirqat
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
      # Under the locale C, Arabic text cannot be indexed for search.
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C.UTF-8
    volumes: ['database:/var/lib/postgresql/data']
    healthcheck:
      test: ['CMD', 'pg_isready', '-h', '127.0.0.1', '-U', 'mirqat']
      interval: 5s
      retries: 12

  api:
    build: { <<: *build, target: api }
    restart: unless-stopped
    environment:
      <<: *site
      DATABASE_URL: postgres://mirqat:${POSTGRES_PASSWORD}@postgres/mirqat
      SESSION_SECRET: ${SESSION_SECRET:?set it in .env}
      COOKIE_DOMAIN: ${COOKIE_DOMAIN:-}
      SMTP_URL: ${SMTP_URL:-}
      MAIL_FROM: ${MAIL_FROM:-}
      TAQNYAT_TOKEN: ${TAQNYAT_TOKEN:-}
      TAQNYAT_SENDER: ${TAQNYAT_SENDER:-}
      JANUS_URL: ${JANUS_SECRET:+ws://janus:8188}
      JANUS_SECRET: ${JANUS_SECRET:-}
      STUN_URLS: ${STUN_URLS:-}
      TURN_URLS: ${TURN_URLS:-}
      TURN_SECRET: ${TURN_SECRET:-}
      PAYMENT_GATEWAY: ${PAYMENT_GATEWAY:-sandbox}
      MOYASAR_SECRET_KEY: ${MOYASAR_SECRET_KEY:-}
      MOYASAR_PUBLISHABLE_KEY: ${MOYASAR_PUBLISHABLE_KEY:-}
      MOYASAR_WEBHOOK_SECRET: ${MOYASAR_WEBHOOK_SECRET:-}
      ALLOW_SANDBOX_PAYMENTS: ${ALLOW_SANDBOX_PAYMENTS:-false}
    volumes: ['files:/data']
    depends_on:
      postgres: { condition: service_healthy }

  # Only its media ports are published. Each link between a speaker and a listener takes one.
  janus:
    profiles: [janus]
    build: { <<: *build, target: janus }
    restart: unless-stopped
    environment:
      JANUS_SECRET: ${JANUS_SECRET:-}
      JANUS_PUBLIC_IP: ${JANUS_PUBLIC_IP:-}
      JANUS_PORTS: ${JANUS_PORTS:-20000-20999}
    ports: ['${JANUS_PORTS:-20000-20999}:${JANUS_PORTS:-20000-20999}/udp']

  # Published on loopback only: a reverse proxy with TLS goes in front, and leaves the console out.
  storefront:
    <<: *app
    build: { <<: *build, target: storefront }
    ports: ['127.0.0.1:4200:4200']

  teacher-portal:
    <<: *app
    build: { <<: *build, target: teacher-portal }
    ports: ['127.0.0.1:4201:4201']

  admin-console:
    <<: *app
    build: { <<: *build, target: admin-console }
    ports: ['127.0.0.1:4202:4202']

volumes:
  database:
  files:
