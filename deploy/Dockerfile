# From the project's root: docker build --file deploy/Dockerfile --tag buraco .
FROM python:3.11-slim-bookworm AS build
RUN python -m venv /opt/buraco
WORKDIR /source
COPY requirements.txt .
RUN /opt/buraco/bin/pip install --no-cache-dir --requirement requirements.txt
COPY . .
RUN /opt/buraco/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --no-create-home buraco && install --directory --owner buraco --mode 700 /data
COPY --from=build /opt/buraco /opt/buraco
ENV PATH=/opt/buraco/bin:$PATH BURACO_DATA_DIR=/data PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["buraco", "serve", "--host", "0.0.0.0"]
