# One target for each deployable: api (which also runs the worker and the commands), storefront, teacher-portal,
# admin-console, proxy and janus. Each builds only its own project. Files are given a mode, because those of a checkout
# made under a strict umask could be read by root alone.

FROM node:22-bookworm-slim AS base
WORKDIR /app

FROM base AS sources
ENV NODE_ENV=production
COPY package.json package-lock.json .npmrc ./
RUN npm ci --include=dev --ignore-scripts
COPY --chmod=755 . .

FROM sources AS api-build
RUN npx nx build api

FROM sources AS storefront-build
RUN npx nx build storefront

FROM sources AS teacher-portal-build
RUN npx nx build teacher-portal

FROM sources AS admin-console-build
RUN npx nx build admin-console

FROM base AS api-packages
COPY package.json package-lock.json .npmrc ./
RUN npm ci --omit=dev --ignore-scripts

FROM base AS runtime
ENV NODE_ENV=production HOST=0.0.0.0 PORT=4200
COPY --chmod=644 tools/docker/probe.js ./

FROM runtime AS api
RUN apt-get update && apt-get install -y --no-install-recommends ffmpeg pandoc && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node /data
COPY --from=api-packages /app/node_modules ./node_modules
COPY --from=api-build /app/dist/api ./
ENV DATA_DIR=/data
USER node
HEALTHCHECK --interval=10s --start-period=60s CMD ["node", "probe.js", "3"]
CMD ["node", "main.js"]

# An app's host is one bundle, so these images need no packages.
FROM runtime AS app
USER node
CMD ["node", "server/main.js"]

FROM app AS storefront
COPY --from=storefront-build /app/dist/storefront ./
HEALTHCHECK --interval=10s CMD ["node", "probe.js", "0"]

FROM app AS teacher-portal
COPY --from=teacher-portal-build /app/dist/teacher-portal ./
HEALTHCHECK --interval=10s CMD ["node", "probe.js", "1"]

FROM app AS admin-console
COPY --from=admin-console-build /app/dist/admin-console ./
HEALTHCHECK --interval=10s CMD ["node", "probe.js", "2"]

# Copied in and not mounted, so that an upgrade that changes it replaces the container.
FROM caddy:2.11-alpine AS proxy
COPY tools/docker/Caddyfile /etc/caddy/Caddyfile

FROM debian:bookworm-slim AS janus
RUN apt-get update && apt-get install -y --no-install-recommends janus && rm -rf /var/lib/apt/lists/*
COPY --chmod=755 tools/janus /etc/mirqat-janus
USER nobody
HEALTHCHECK --interval=10s CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/8188"]
CMD ["sh", "-c", "exec janus -F /etc/mirqat-janus --apisecret \"${JANUS_SECRET:?}\" --nat-1-1 \"${JANUS_PUBLIC_IP:?}\" --rtp-port-range \"$JANUS_PORTS\""]
