# Prints each span to the collector's log. Put your own backend in place of `debug`.
receivers:
  otlp:
    protocols:
      http: { endpoint: "0.0.0.0:4318" }
exporters:
  debug: { verbosity: normal }
service:
  pipelines:
    traces: { receivers: [otlp], exporters: [debug] }
