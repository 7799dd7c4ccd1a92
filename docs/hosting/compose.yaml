# Tenspot behind Caddy. Put DOMAIN, and any other settings, in a file named .env beside this one.
name: tenspot

services:
  tenspot:
    build: ../..
    restart: unless-stopped
    env_file: .env
    environment:
      TENSPOT_URL: https://${DOMAIN:?Put DOMAIN=cards.example.org in .env}
      # Docker picks Caddy's address from these. Tenspot's own port is not published.
      TENSPOT_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - data:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  default:
    # Without it, Docker hands Caddy every IPv6 visitor from one address, with one rate limit.
    enable_ipv6: true
    ipam:
      config:
        # Any private range will do. Before version 27, Docker does not pick one by itself.
        - subnet: fd5c:91e7:3b0a::/64

volumes:
  data:
  certificates:
