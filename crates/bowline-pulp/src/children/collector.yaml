# Written by Bowline, which undoes edits.
service:
  pipelines:
    metrics: {receivers: [otlp], exporters: [prometheus]}
receivers:
  otlp: {protocols: {http: {endpoint: "localhost:4318"}}}
exporters:
  prometheus: {endpoint: ":8889"}
