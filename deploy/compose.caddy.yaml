# Puts Caddy in nginx's place, so that certificates renew themselves. COMPOSE_FILE in .env lays it over compose.yaml.
services:
  proxy:
    image: caddy:2
    environment:
      BURACO_URL: ${BURACO_URL:?Set it in deploy/.env}
      SITE_UPSTREAM: web:8000
    # Caddy would take a final slash to mean the home page alone.
    command: [sh, -c, "SITE_ADDRESS=$${BURACO_URL%/} exec caddy run --config /etc/caddy/Caddyfile"]
    ports:
      - "443:443/udp" # HTTP/3.
    volumes: !override
      - ./caddy:/etc/caddy:ro
      - certificates:/data

volumes:
  certificates:
