# The probes take no input and no token, so they have nothing to refuse.
docs/openapi.json:
  operation-4xx-response:
    - '#/paths/~1health~1live/get/responses'
    - '#/paths/~1health~1ready/get/responses'
