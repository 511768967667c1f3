# Run through `npm run generate`. Every plugin is local, so generation needs no schema registry.
version: v2
inputs:
  - directory: proto
plugins:
  - local: [node, node_modules/@bufbuild/protoc-gen-es/bin/protoc-gen-es]
    out: gen/ts
    opt: [target=ts, import_extension=ts]
  - local: [go, tool, protoc-gen-go]
    out: gen/go
    opt: paths=source_relative
  - local: [go, tool, protoc-gen-connect-go]
    out: gen/go
    opt: paths=source_relative
