FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
# LibreOffice keeps the design of imported ODP and PPT files. tini reaps the processes that it leaves behind.
RUN apt-get update \
  && apt-get install -y --no-install-recommends libreoffice-impress fonts-liberation tini \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node -m 700 /data \
  && ln -s /app/dist/server/rostra.js /usr/local/bin/rostra
COPY --from=build /source/package.json /app/
COPY --from=build /source/node_modules /app/node_modules
COPY --from=build /source/migrations /app/migrations
COPY --from=build /source/dist /app/dist

ENV NODE_ENV=production DATA_DIR=/data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 3000}/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["tini", "--", "rostra"]
CMD ["serve"]
