# Two servers, PostgreSQL, and a proxy that gets its own TLS certificate. docs/host/operations.md has the steps.
x-server: &server
  build:
    context: ..
    dockerfile: docker/Dockerfile
  depends_on:
    postgres:
      condition: service_healthy
  environment:
    WARPTABLE_DATABASE: jdbc:postgresql://postgres:5432/warptable?user=warptable&password=${POSTGRES_PASSWORD:?set it in docker/.env}
    WARPTABLE_PUBLIC_URL: https://${SITE:?set it in docker/.env}
    WARPTABLE_TRUSTED_PROXY: 172.30.74.254,fd3c:7420:9b1e::fffe
    WARPTABLE_LOG_FORMAT: json
  restart: unless-stopped
  stop_grace_period: 30s

services:
  one: *server
  two: *server

  postgres:
    image: postgres:15
    volumes:
      - postgres:/var/lib/postgresql/data
    environment:
      POSTGRES_USER: warptable
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      # Over TCP, which is closed while the image is still setting the database up.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, warptable]
      interval: 2s
      retries: 30
    restart: unless-stopped

  proxy:
    image: caddy:2
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    environment:
      SITE: ${SITE}
      SERVERS: one:7420 two:7420
    ports:
      - '80:80'
      - '443:443'
    networks:
      default:
        ipv4_address: 172.30.74.254
        ipv6_address: fd3c:7420:9b1e::fffe
    restart: unless-stopped

networks:
  default:
    # Without it Docker relays IPv6 visitors over IPv4, and they all arrive from its gateway's address.
    enable_ipv6: true
    ipam:
      config:
        - subnet: 172.30.74.0/24
        - subnet: fd3c:7420:9b1e::/64

volumes:
  postgres:
  certificates:
