# Any 64-bit image with Python 3.11 or newer, its venv module, time zones and libstdc++.
ARG BASE=python:3.13-slim

FROM $BASE AS build
WORKDIR /source
COPY requirements.txt .
# pip stays in this stage. The image has no libpq, so it always takes psycopg's own.
RUN python3 -m venv /opt/pip && python3 -m venv --without-pip /opt/tenspot \
    && /opt/pip/bin/pip --python /opt/tenspot install --no-cache-dir --requirement requirements.txt 'psycopg[binary]'
COPY . .
RUN /opt/pip/bin/pip --python /opt/tenspot install --no-cache-dir --no-deps .

FROM $BASE
COPY --from=build /opt/tenspot /opt/tenspot
RUN echo 'tenspot:x:10001:10001::/data:/usr/sbin/nologin' >>/etc/passwd \
    && echo 'tenspot:x:10001:' >>/etc/group \
    && install -d -o tenspot -g tenspot -m 700 /data
# The last keeps the container's own address, which nobody can reach, out of invitations.
ENV PATH=/opt/tenspot/bin:$PATH TENSPOT_DATA=/data PORT=8000 _TENSPOT_NETWORK_URL=""
USER 10001:10001
# It is not declared as a volume, since Railway refuses to build an image that declares one.
WORKDIR /data
EXPOSE 8000
HEALTHCHECK --timeout=15s --start-period=2m CMD ["python", "-c", "import http.client, os; site = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT'])); site.request('GET', '/healthz'); exit(site.getresponse().status != 200)"]
# As process 1, Python would ignore SIGTERM until it has started serving.
STOPSIGNAL SIGINT
CMD ["tenspot", "serve", "--host", "0.0.0.0"]
