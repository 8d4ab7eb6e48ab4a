# The whole site on one machine. It needs .env, and either tls/ or compose.caddy.yaml: see docs/deploying.md.
name: buraco

x-site: &site
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  env_file: .env
  environment:
    BURACO_URL: ${BURACO_URL:?Set it in deploy/.env}
    BURACO_BACKUP_DIR: ${BURACO_BACKUP_DIR:-/data/backups}
    BURACO_PROXIES: 172.29.48.2
    DATABASE_URL: postgres://buraco:${POSTGRES_PASSWORD:?Set it in deploy/.env}@postgresql/buraco
    REDIS_URL: redis://redis/0
  volumes:
    - data:/data
  init: true
  restart: unless-stopped

# The web processes migrate the database, so the others wait for them.
x-after-web: &after-web
  <<: *site
  depends_on:
    web:
      condition: service_healthy

services:
  web:
    <<: *site
    deploy:
      replicas: 2
    depends_on:
      postgresql:
        condition: service_healthy
      redis:
        condition: service_started
    ulimits:
      nofile: 65536
    healthcheck:
      # Not /healthz, which is the whole site's, and fails while a web process can still take moves.
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/robots.txt')"]
      interval: 10s
      start_period: 2m

  worker:
    <<: *after-web
    command: celery --app buraco_site worker --queues celery --concurrency 2

  thinker:
    <<: *after-web
    command: nice celery --app buraco_site worker --queues thinking --concurrency 1

  beat:
    <<: *after-web
    command: celery --app buraco_site beat

  postgresql:
    image: postgres:17
    environment:
      POSTGRES_USER: buraco
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env}
    volumes:
      - postgresql:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, buraco]
      interval: 5s
      start_period: 1m
    restart: unless-stopped

  redis:
    image: redis:7
    command: [redis-server, --save, ""] # It holds nothing that has to outlive it.
    restart: unless-stopped

  proxy:
    image: nginx:1.28
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./nginx/site.conf:/etc/nginx/conf.d/default.conf:ro
      - ./nginx/upstream-compose.conf:/etc/nginx/conf.d/upstream.conf:ro
      - ./tls:/etc/buraco/tls:ro
    networks:
      default:
        ipv4_address: 172.29.48.2
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.48.0/24
          ip_range: 172.29.48.128/25 # Leaves the proxy's address free.

volumes:
  data:
  postgresql:
