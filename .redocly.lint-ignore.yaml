# The probes take no input and no token, so they have nothing to refuse.
docs/openapi.json:
  operation-4xx-response:
    - '#/paths/~1health~1live/get/responses'
    - '#/paths/~1health~1ready/get/responses'
  # OpenAPI 3.0 cannot state the events of a stream, so only an extension refers to this.
  no-unused-components:
    - '#/components/schemas/StreamEvent'
