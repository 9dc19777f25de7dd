# One server on SQLite, for this machine alone: docker compose -f docker/compose.yaml up --build
services:
  warptable:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    volumes:
      - data:/data
    ports:
      - '127.0.0.1:7420:7420'
      - '127.0.0.1:7421:7421'
    restart: unless-stopped
    stop_grace_period: 30s

volumes:
  data:
