# Any image with Python 3.11 or newer as python3, and its venv module, will do.
ARG BASE=python:3.13-slim

FROM ${BASE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
RUN python3 -m venv /opt/tools \
    && /opt/tools/bin/pip install uv==0.13.15 \
    && python3 -m venv --without-pip /opt/atlas
WORKDIR /source

# The locked dependencies come first, so that a change to the code does not install them again.
COPY pyproject.toml uv.lock ./
RUN /opt/tools/bin/uv export --quiet --frozen --no-default-groups --extra postgres --no-emit-project \
        --output-file requirements.txt \
    && /opt/tools/bin/pip --python /opt/atlas/bin/python install --require-hashes --requirement requirements.txt
COPY . .
RUN /opt/tools/bin/pip --python /opt/atlas/bin/python install --no-deps .

FROM ${BASE}
COPY --from=build /opt/atlas /opt/atlas
RUN install -d -o 10001 -g 10001 /data
ENV PATH=/opt/atlas/bin:$PATH ATLAS_HOST=0.0.0.0 ATLAS_DATA_DIR=/data
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s CMD ["python3", "-c", \
    "import http.client, os; site = http.client.HTTPConnection('127.0.0.1', os.getenv('ATLAS_PORT') or 8000); site.request('GET', '/healthz'); raise SystemExit(site.getresponse().status != 200)"]
ENTRYPOINT ["puzzle-atlas"]
CMD ["serve"]
