version: v2
modules:
  - path: src/main/protobuf
lint:
  use:
    - STANDARD
