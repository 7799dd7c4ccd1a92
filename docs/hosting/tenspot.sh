#!/bin/sh
# Goes in /usr/local/bin/tenspot. `sudo tenspot ...` then has the service's user and settings.
set -ae
. /etc/tenspot.env
exec runuser -u tenspot -- /opt/tenspot/bin/tenspot "$@"
