# Two nodes behind nginx, on PostgreSQL and Redis. docs/operations/README.md says how to start it.
# `.env` beside this file holds the three required values, and any further settings for the nodes.
name: rostra

x-node: &node
  build: .
  restart: unless-stopped
  env_file: .env
  environment:
    PORT: "3000"
    HOST: 0.0.0.0
    DATA_DIR: /data
    PUBLIC_URL: ${PUBLIC_URL:?set it in .env to the address that people will open}
    DATABASE_URL: postgres://rostra:${POSTGRES_PASSWORD:?make one with openssl rand -hex 24}@postgres/rostra
    REDIS_URL: redis://:${REDIS_PASSWORD:?make one with openssl rand -hex 24}@redis
    TRUSTED_PROXIES: uniquelocal
    METRICS_HOST: 0.0.0.0
    METRICS_PORT: "9464"
    BANNER: "off"
    LOG_LEVEL: ${LOG_LEVEL:-info}
  volumes:
    - files:/data
  ulimits:
    nofile: 65536
  stop_grace_period: 35s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  healthcheck:
    test:
      [CMD, node, -e, "fetch('http://127.0.0.1:3000/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
    interval: 5s
    timeout: 5s
    start_period: 60s
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  app1: *node
  app2: *node

  proxy:
    image: nginx:1.28-alpine
    restart: unless-stopped
    user: nginx
    entrypoint: [nginx, -p, /tmp, -e, stderr, -c, /etc/rostra/nginx.conf]
    ports:
      - ${HTTP_PORT:-80}:8080
    volumes:
      - ./deploy/nginx:/etc/rostra:ro
    ulimits:
      nofile: 65536
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/api/health"]
      interval: 10s
      timeout: 5s
    depends_on:
      app1:
        condition: service_healthy
      app2:
        condition: service_healthy

  postgres:
    image: postgres:17-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: rostra
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?make one with openssl rand -hex 24}
    volumes:
      - database:/var/lib/postgresql/data
    shm_size: 256m
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, rostra]
      interval: 5s
      timeout: 5s
      start_period: 30s

  # It holds nothing that has to last, so it has no volume.
  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command:
      [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?make one with openssl rand -hex 24}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?make one with openssl rand -hex 24}
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      timeout: 5s

volumes:
  files:
  database:
