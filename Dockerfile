FROM python:3.13-slim AS build
ENV UV_PROJECT_ENVIRONMENT=/opt/playground UV_COMPILE_BYTECODE=1
RUN pip install --no-cache-dir uv==0.14.0
WORKDIR /src
COPY pyproject.toml uv.lock README.md LICENSE ./
COPY app app
COPY static static
COPY templates templates
RUN uv sync --frozen --no-dev --no-editable

FROM python:3.13-slim
COPY --from=build /opt/playground /opt/playground
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
  CMD ["/opt/playground/bin/python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["/opt/playground/bin/perceptron-playground", "--host", "0.0.0.0", "--port", "8000"]
