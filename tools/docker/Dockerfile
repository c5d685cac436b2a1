FROM node:22-bookworm-slim AS base
WORKDIR /app

FROM base AS build
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build

FROM base AS runtime
ENV NODE_ENV=production HOST=0.0.0.0

FROM runtime AS api
RUN apt-get update && apt-get install -y --no-install-recommends ffmpeg && rm -rf /var/lib/apt/lists/*
COPY package.json package-lock.json .npmrc ./
RUN npm ci --omit=dev --ignore-scripts && npm cache clean --force && install -d -o node -g node /data
COPY --from=build /app/dist/api ./
ENV DATA_DIR=/data
USER node
HEALTHCHECK --interval=10s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:4203/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["node", "--enable-source-maps", "main.js"]

FROM debian:bookworm-slim AS janus
RUN apt-get update && apt-get install -y --no-install-recommends janus && rm -rf /var/lib/apt/lists/*
COPY tools/janus /etc/mirqat-janus
USER nobody
CMD ["sh", "-c", "exec janus -F /etc/mirqat-janus --apisecret \"${JANUS_SECRET:?}\" --nat-1-1 \"${JANUS_PUBLIC_IP:?}\" --rtp-port-range \"$JANUS_PORTS\""]

# An app's host is one bundle, so these images need no packages.
FROM runtime AS app
USER node
CMD ["node", "server/main.js"]

FROM app AS storefront
COPY --from=build /app/dist/storefront ./

FROM app AS teacher-portal
COPY --from=build /app/dist/teacher-portal ./

FROM app AS admin-console
COPY --from=build /app/dist/admin-console ./
